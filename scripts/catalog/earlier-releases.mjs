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

/** By type and path, the letter that says whether a change replaces. It is empty for an update in place. */
async function lettersIn(name, version) {
  const resources = await withProvider(realpathSync(installed({ name, version }).binary), resourcesOf);
  const letters = [...resources].flatMap(([type, resource]) => {
    const marks = marksOf(resource);
    const paths = [...descendants(resource, DEEPEST_PATH)].filter(([, node]) => isArgument(node));
    return paths.map(([path]) => [`${type} ${path}`, /[yesp]/.exec([marks[path] ?? ""].flat()[0])?.[0] ?? ""]);
  });
  console.log(`${name} ${version}: ${letters.length} arguments`);
  return new Map(letters);
}

/** From never to always. */
const rankOf = (letter) => (letter === "" ? 0 : letter === "p" ? 1 : 2);

/** `letters` are one argument's, release by release. The last is the bundled release's. */
function differencesIn(letters, releases) {
  const now = rankOf(letters.at(-1));
  const ways = [
    { did: "replace", sure: "y", differs: (letter) => rankOf(letter) > now },
    { did: "update", sure: "", differs: (letter) => letter === "" && now === 2 },
  ];
  return ways.flatMap(({ did, sure, differs }) => {
    const last = letters.findLastIndex((letter) => letter !== undefined && differs(letter));
    if (last < 0) return [];
    const first = letters.findLastIndex((letter, at) => at <= last && letter !== sure) + 1;
    return { before: releases[last + 1], did, ...(first <= last && { surely: [releases[first], releases[last]] }) };
  });
}

async function rowsOf({ name, version }) {
  const releases = [...RELEASES[name], version];
  const read = [];
  for (const release of releases) read.push(await lettersIn(name, release));
  const rows = new Map();
  for (const key of [...read.at(-1).keys()].sort()) {
    const [type, path] = key.split(" ");
    const letters = read.map((each) => each.get(key));
    for (const difference of differencesIn(letters, releases)) {
      const id = JSON.stringify([type, difference]);
      if (!rows.has(id)) rows.set(id, { kind: "earlier-release", types: [type], attributes: [], ...difference });
      rows.get(id).attributes.push(path);
    }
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
