// Writes server/data/changes: what a change to each argument does, read from the providers themselves.
//   node scripts/catalog/replacement.mjs [PROVIDER…]
// It needs Linux on amd64, gdb and nm. docs/catalog.md explains the method.
import { realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { data, installed, wantedProviders } from "./installed.mjs";
import { marksOf } from "./replacement/marks.mjs";
import { withProvider } from "./replacement/provider-process.mjs";
import { resourcesOf } from "./replacement/read-schemas.mjs";
import { UNREADABLE_PROVIDERS, UNREADABLE_TYPES } from "./replacement/unreadable.mjs";

async function typesOf(provider) {
  if (provider.name in UNREADABLE_PROVIDERS) return UNREADABLE_PROVIDERS[provider.name];
  const resources = await withProvider(realpathSync(installed(provider).binary), resourcesOf);
  const read = [...resources].map(([type, resource]) => [type, marksOf(resource)]);
  return [...read, ...(UNREADABLE_TYPES[provider.name] ?? [])];
}

for (const provider of wantedProviders()) {
  const lines = (await typesOf(provider)).map(([type, marks]) => `${type} ${JSON.stringify(marks)}\n`);
  writeFileSync(join(data, `changes/${provider.name}.txt`), `\n${lines.sort().join("")}`);
  console.log(`${provider.name}: ${lines.length} types`);
}
