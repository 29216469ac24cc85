// Writes server/data/catalog/earlier-release: the arguments that replace a resource in some releases of a provider, and not in others.
//   node scripts/catalog/earlier-releases.mjs [PROVIDER…]
// It needs what replacement.mjs needs, and installs each release below. docs/catalog.md explains the method.
import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { data, installed, wantedProviders } from "./installed.mjs";
import { marksOf } from "./replacement/marks.mjs";
import { withProvider } from "./replacement/provider-process.mjs";
import { resourcesOf } from "./replacement/read-schemas.mjs";
import { descendants, isArgument } from "./replacement/trees.mjs";

/** Oldest first. conda-forge has no azurerm between these two. */
const RELEASES = {
  aws: ["5.16.0", "5.50.0", "5.80.0", "5.100.0", "6.0.0", "6.14.1", "6.28.0"],
  azurerm: ["3.62.1", "4.59.0"],
  google: ["4.84.0", "5.42.0", "6.14.1", "6.49.2", "7.14.1"],
};
const DEEPEST_PATH = 5;
const [NEVER, PERHAPS, ALWAYS] = [0, 1, 2];

/** By type and path, how surely a change replaces. */
async function levelsIn(name, version) {
  const resources = await withProvider(realpathSync(installed({ name, version }).binary), resourcesOf);
  const levels = [...resources].flatMap(([type, resource]) => {
    const marks = marksOf(resource);
    const paths = [...descendants(resource, DEEPEST_PATH)].filter(([, node]) => isArgument(node));
    return paths.map(([path]) => [`${type} ${path}`, levelOf([marks[path] ?? ""].flat()[0])]);
  });
  console.log(`${name} ${version}: ${levels.length} arguments`);
  return new Map(levels);
}

function levelOf(letters) {
  return /[yes]/.test(letters) ? ALWAYS : letters.includes("p") ? PERHAPS : NEVER;
}

/** Each argument gets the release after the last one in which it differs, for each way in which it differs. */
async function rowsOf({ name, version }) {
  const bundled = await levelsIn(name, version);
  const releases = [...RELEASES[name], version];
  const found = new Map();
  for (const [at, release] of RELEASES[name].entries()) {
    for (const [key, then] of await levelsIn(name, release)) {
      const now = bundled.get(key);
      const did = then > now ? "replace" : then === NEVER && now === ALWAYS ? "update" : undefined;
      if (did) found.set(`${key} ${did}`, releases[at + 1]);
    }
  }
  const rows = new Map();
  for (const [key, before] of [...found].sort()) {
    const [type, path, did] = key.split(" ");
    const id = `${type} ${did} ${before}`;
    if (!rows.has(id)) rows.set(id, { kind: "earlier-release", types: [type], attributes: [], before, did });
    rows.get(id).attributes.push(path);
  }
  return [...rows.values()];
}

const folder = join(data, "catalog/earlier-release");
mkdirSync(folder, { recursive: true });
for (const provider of wantedProviders().filter(({ name }) => name in RELEASES)) {
  const lines = (await rowsOf(provider)).map((row) => `  ${JSON.stringify(row)}`);
  const text = `// Written by scripts/catalog/earlier-releases.mjs.\n[\n${lines.join(",\n")}\n]\n`;
  writeFileSync(join(folder, `${provider.name}.jsonc`), text);
}
