// Writes server/data/changes: what a change to each argument does, read from the providers that are installed for the tests.
//   node scripts/catalog/replacement.mjs [PROVIDER…]
// It needs Linux on amd64, gdb and nm. docs/catalog.md explains the method.
import { readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { marksOf } from "./replacement/marks.mjs";
import { withProvider } from "./replacement/provider-process.mjs";
import { resourcesOf } from "./replacement/read-schemas.mjs";

/** Terraform's own provider is no program of its own. */
const BUILT_IN = [["terraform_data", { output: "u", triggers_replace: "y" }]];

const tools = process.env.TFSTRATA_TOOLS ?? join(homedir(), ".cache/tfstrata-tools");
const data = join(import.meta.dirname, "../../server/data");

function binaryOf({ name, version }) {
  const files = ["terraform", "clouds"].flatMap((group) => {
    const dir = join(tools, group, "plugins");
    return readdirSync(dir, { recursive: true }).map((file) => join(dir, file));
  });
  return realpathSync(files.find((file) => file.endsWith(`terraform-provider-${name}_v${version}`)));
}

async function typesOf(provider) {
  if (provider.name === "terraform") return BUILT_IN;
  const resources = await withProvider(binaryOf(provider), resourcesOf);
  return [...resources].map(([type, resource]) => [type, marksOf(resource)]);
}

const wanted = process.argv.slice(2);
for (const provider of JSON.parse(readFileSync(join(data, "schemas/providers.json"), "utf8"))) {
  if (wanted.length > 0 && !wanted.includes(provider.name)) continue;
  const lines = (await typesOf(provider)).map(([type, marks]) => `${type} ${JSON.stringify(marks)}\n`);
  writeFileSync(join(data, `changes/${provider.name}.txt`), `\n${lines.sort().join("")}`);
  console.log(`${provider.name}: ${lines.length} types`);
}
