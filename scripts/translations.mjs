/** Writes the Korean texts into dist/, apart from the bundles. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

export async function writeTranslations() {
  const { ENGLISH } = await imported("server/src/messages/en/index.ts");
  const { KOREAN } = await imported("server/src/messages/ko/index.ts");
  // VS Code looks for this name in the manifest's `l10n` folder. The server reads the same file.
  mkdirSync("dist/data/l10n");
  const rows = readJson("server/src/messages/ko/rows.json");
  writeFileSync("dist/data/l10n/bundle.l10n.ko.json", JSON.stringify({ ...KOREAN, ...rows }));

  const descriptions = new Map([
    ...Object.entries(ENGLISH).map(([id, text]) => [text, KOREAN[id]]),
    ...Object.entries(readJson("server/src/messages/ko/settings-schema.json")),
  ]);
  const inKorean = (key, value) => (key === "description" && descriptions.get(value)) || value;
  writeFileSync("dist/tfstrata.schema.ko.json", JSON.stringify(readJson("schemas/tfstrata.schema.json"), inKorean));
}

async function imported(path) {
  const { outputFiles } = await build({ entryPoints: [path], bundle: true, format: "esm", write: false });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
