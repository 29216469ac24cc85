// Writes server/data/schemas and server/data/descriptions from the providers themselves.
//   node scripts/catalog/schemas.mjs [PROVIDER…]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { buildSync } from "esbuild";
import { data, installed, tools, wantedProviders } from "./installed.mjs";

function askTerraform(provider) {
  const { name } = provider;
  const dir = mkdtempSync(join(tmpdir(), "tfstrata-schemas-"));
  const run = (...args) =>
    execFileSync("unshare", ["-rn", join(tools, "terraform/bin/terraform"), ...args], {
      cwd: dir,
      encoding: "utf8",
      maxBuffer: 1 << 29,
      env: { PATH: process.env.PATH, HOME: dir, CHECKPOINT_DISABLE: "1" },
    });
  try {
    const isBuiltIn = name === "terraform";
    const configuration = isBuiltIn
      ? { resource: { terraform_data: { any: {} } } }
      : { terraform: { required_providers: { [name]: { source: `hashicorp/${name}`, version: provider.version } } } };
    writeFileSync(join(dir, "main.tf.json"), JSON.stringify(configuration));
    run("init", ...(isBuiltIn ? [] : [`-plugin-dir=${installed(provider).plugins}`]));
    return Object.values(JSON.parse(run("providers", "schema", "-json")).provider_schemas)[0];
  } finally {
    rmSync(dir, { recursive: true });
  }
}

const entryPoints = [join(import.meta.dirname, "../../server/src/catalog/encode-schemas.ts")];
const [encoder] = buildSync({ entryPoints, format: "esm", write: false }).outputFiles;
const { encodeSchemas, encodeDescriptions } = await import(`data:text/javascript,${encodeURIComponent(encoder.text)}`);

for (const provider of wantedProviders()) {
  const { name, license } = provider;
  const printed = askTerraform(provider);
  writeFileSync(join(data, `schemas/${name}.txt`), encodeSchemas(name, printed));
  // Descriptions are the provider's own prose, so they are bundled only under an open licence.
  const descriptions = encodeDescriptions(name, license ? printed : {});
  writeFileSync(join(data, `descriptions/${name}.brotli`), brotliCompressSync(descriptions));
  console.log(`${name}: ${descriptions.length} characters of descriptions`);
}
