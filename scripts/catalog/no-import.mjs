// Writes server/data/catalog/no-import: the types that cannot be imported. Only the plugin SDK's schemas tell.
//   node scripts/catalog/no-import.mjs [PROVIDER…]
// It needs what replacement.mjs needs.
import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { data, installed, wantedProviders } from "./installed.mjs";
import { withProvider } from "./replacement/provider-process.mjs";
import { resourcesOf } from "./replacement/read-schemas.mjs";
import { UNREADABLE_PROVIDERS } from "./replacement/unreadable.mjs";

const folder = join(data, "catalog/no-import");
mkdirSync(folder, { recursive: true });
for (const provider of wantedProviders().filter(({ name }) => !(name in UNREADABLE_PROVIDERS))) {
  const resources = await withProvider(realpathSync(installed(provider).binary), resourcesOf);
  const types = [...resources].flatMap(([type, { lacksImport }]) => (lacksImport ? type : [])).sort();
  console.log(`${provider.name}: ${types.length} of ${resources.size} types`);
  if (types.length === 0) continue;
  const rows = JSON.stringify([{ kind: "no-import", types }], null, 2);
  writeFileSync(join(folder, `${provider.name}.jsonc`), `// Written by scripts/catalog/no-import.mjs.\n${rows}\n`);
}
