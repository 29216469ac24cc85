// Writes server/data/changes: what a change to each argument does, read from the providers themselves.
//   node scripts/catalog/replacement.mjs [PROVIDER…]
// It needs Linux on amd64, gdb and nm. docs/catalog.md explains the method.
import { realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { data, installed, wantedProviders } from "./installed.mjs";
import { marksOf } from "./replacement/marks.mjs";
import { withProvider } from "./replacement/provider-process.mjs";
import { resourcesOf } from "./replacement/read-schemas.mjs";

const UNREADABLE = {
  // It is no program of its own.
  terraform: [["terraform_data", { output: "u", triggers_replace: "y" }]],
  // It was built with Go 1.13. Without marks, each change to its types is "perhaps".
  template: [],
};

async function typesOf(provider) {
  if (provider.name in UNREADABLE) return UNREADABLE[provider.name];
  const resources = await withProvider(realpathSync(installed(provider).binary), resourcesOf);
  return [...resources].map(([type, resource]) => [type, marksOf(resource)]);
}

for (const provider of wantedProviders()) {
  const lines = (await typesOf(provider)).map(([type, marks]) => `${type} ${JSON.stringify(marks)}\n`);
  writeFileSync(join(data, `changes/${provider.name}.txt`), `\n${lines.sort().join("")}`);
  console.log(`${provider.name}: ${lines.length} types`);
}
