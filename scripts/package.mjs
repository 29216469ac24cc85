/**
 * Writes the .vsix. Usage: node scripts/package.mjs [ADDRESS] [--out FILE].
 * ADDRESS serves the repository's files over https.
 *
 * An extension's page loads pictures and follows links only by such an address: VS Code strips relative paths and
 * `data:` URIs. vsce works the address out from the manifest's `repository`, if there is one.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createVSIX } from "@vscode/vsce";
import { withoutRelativeLinks } from "./extension-page.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const { values, positionals } = parseArgs({ options: { out: { type: "string" } }, allowPositionals: true });
const [address] = positionals;
const hasAddress = Boolean(address ?? JSON.parse(readFileSync("package.json", "utf8")).repository);
const readme = readFileSync("README.md", "utf8");
const readmePath = "dist/README.md";
writeFileSync(readmePath, hasAddress ? readme : withoutRelativeLinks(readme));
await createVSIX({
  packagePath: values.out,
  readmePath,
  baseContentUrl: address,
  dependencies: false,
  allowMissingRepository: true,
});
