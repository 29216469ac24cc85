// Writes server/data/catalog/earlier-release: the arguments that an earlier release of a provider treats otherwise.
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

/** By type and path: the `letter` that says whether a change replaces, which is empty for an update, and the default. */
async function argumentsIn(name, version) {
  const resources = await withProvider(realpathSync(installed({ name, version }).binary), resourcesOf);
  const all = [...resources].flatMap(([type, resource]) => {
    const marks = marksOf(resource);
    const paths = [...descendants(resource, DEEPEST_PATH)].filter(([, node]) => isArgument(node));
    return paths.map(([path]) => {
      const [letters, fallback] = [marks[path] ?? ""].flat();
      // The SDK takes an empty default for none.
      return [`${type} ${path}`, { letter: /[yesp]/.exec(letters)?.[0] ?? "", fallback: fallback || undefined }];
    });
  });
  console.log(`${name} ${version}: ${all.length} arguments`);
  return new Map(all);
}

/** From never to always. */
const rankOf = ({ letter }) => (letter === "" ? 0 : letter === "p" ? 1 : 2);

/** `history` is one argument, release by release. The last is the bundled release. */
function differencesIn(history, releases) {
  const now = history.at(-1);
  const ways = [
    { did: "replace", sure: "y", differs: (then) => rankOf(then) > rankOf(now) },
    { did: "update", sure: "", differs: (then) => rankOf(then) === 0 && rankOf(now) === 2 },
    { did: "default", differs: (then) => then.fallback !== now.fallback },
  ];
  return ways.flatMap(({ did, sure, differs }) => {
    const last = history.findLastIndex((then) => then && differs(then));
    if (last < 0) return [];
    const first = history.findLastIndex((then, at) => at <= last && (!then || then.letter !== sure)) + 1;
    return { before: releases[last + 1], did, ...(first <= last && { surely: [releases[first], releases[last]] }) };
  });
}

async function rowsOf({ name, version }) {
  const releases = [...RELEASES[name], version];
  const read = [];
  for (const release of releases) read.push(await argumentsIn(name, release));
  const rows = new Map();
  for (const key of [...read.at(-1).keys()].sort()) {
    const [type, path] = key.split(" ");
    const history = read.map((each) => each.get(key));
    for (const difference of differencesIn(history, releases)) {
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
