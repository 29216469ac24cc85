// Writes server/data/schemas from the providers that are installed for the tests.
//   node scripts/catalog/schemas.mjs
// server/src/catalog/schemas.ts describes the format.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";

const PROVIDERS = ["aws", "azurerm", "google", "local", "null", "random", "time", "tls"];
const KINDS = { resource: "resource_schemas", data: "data_source_schemas", ephemeral: "ephemeral_resource_schemas" };
const FLAGS = { required: "r", optional: "o", computed: "c", sensitive: "s", deprecated: "d", write_only: "w" };

const tools = process.env.TFSTRATA_TOOLS ?? join(homedir(), ".cache/tfstrata-tools");
const output = join(import.meta.dirname, "../../server/data/schemas");

function askTerraform() {
  const dir = mkdtempSync(join(tmpdir(), "tfstrata-schemas-"));
  const run = (...args) =>
    execFileSync("unshare", ["-rn", join(tools, "terraform/bin/terraform"), ...args], {
      cwd: dir,
      encoding: "utf8",
      maxBuffer: 1 << 29,
      env: { PATH: process.env.PATH, HOME: dir, CHECKPOINT_DISABLE: "1" },
    });
  try {
    const required = Object.fromEntries(PROVIDERS.map((name) => [name, { source: `hashicorp/${name}` }]));
    const configuration = { terraform: { required_providers: required }, resource: { terraform_data: { any: {} } } };
    writeFileSync(join(dir, "main.tf.json"), JSON.stringify(configuration));
    run("init", ...["terraform", "clouds"].map((group) => `-plugin-dir=${join(tools, group, "plugins")}`));
    return { versions: JSON.parse(run("version", "-json")), ...JSON.parse(run("providers", "schema", "-json")) };
  } finally {
    rmSync(dir, { recursive: true });
  }
}

function encodeAttribute(attribute) {
  if (attribute.nested_type) throw new Error("The format has no place for attributes with a nested type.");
  const flags = Object.entries(FLAGS).map(([name, letter]) => (attribute[name] ? letter : ""));
  return attribute.type === "string" ? flags.join("") : [flags.join(""), attribute.type];
}

/** Equal blocks are written once: the rules of a web ACL alone would take megabytes otherwise. */
function encode(top) {
  const places = new Map();
  const place = ({ attributes = {}, block_types = {} }) => {
    const nested = Object.entries(block_types).map(([name, { nesting_mode, min_items, max_items, block }]) => [
      name,
      [place(block), nesting_mode, min_items ?? 0, max_items ?? 0, ...(block.deprecated ? [true] : [])],
    ]);
    const plain = Object.entries(attributes).map(([name, attribute]) => [name, encodeAttribute(attribute)]);
    const text = JSON.stringify([Object.fromEntries(plain), Object.fromEntries(nested)]);
    if (!places.has(text)) places.set(text, places.size);
    return places.get(text);
  };
  place(top);
  return `[${[...places.keys()].join(",")}]`;
}

const { versions, provider_schemas } = askTerraform();
const providers = Object.entries(provider_schemas).map(([address, schemas]) => {
  const [, namespace, name] = address.split("/");
  const lines = Object.entries(KINDS).flatMap(([kind, key]) =>
    Object.entries(schemas[key] ?? {}).map(([type, { block }]) => `${kind} ${type} ${encode(block)}`),
  );
  writeFileSync(
    join(output, `${name}.txt`),
    [`provider ${name} ${encode(schemas.provider.block)}`, ...lines, ""].join("\n"),
  );
  const version = versions.provider_selections[address];
  return { name, source: version ? `${namespace}/${name}` : address, version: version ?? versions.terraform_version };
});
writeFileSync(join(output, "providers.json"), `${JSON.stringify(providers, null, 2)}\n`);
