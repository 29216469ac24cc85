// Writes the files in server/data/catalog/layer of the providers that have corrections: the Layer of every resource
// type, derived from its schema unless a correction overrules that.
//   node scripts/catalog/layers.mjs [--check]
//
// A line of corrections/<provider>.txt is `types | layer | arguments | reason`. A later line overrules an earlier one.
//   types      without the provider's prefix; `*` stands for any text
//   layer      I, D or B
//   arguments  those that name a parent, or what a Binding connects. `a/b` is one of two, `+a` is a parent
//              that the reason does not name, `=` keeps the derived ones and `-` is none. `?a` adds a parent to
//              those of the types that have this argument, and leaves a Binding as it is
//   reason     written from the arguments when it is left out
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { derive, hasPath, resourceSchemas } from "./derive.mjs";

const LAYERS = { I: "Independent", D: "Dependent", B: "Binding" };
const problems = [];

function joined(items, word) {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}`;
}

function reasonOf(type, { layer, paths }) {
  if (layer === "Independent") return "Nothing else has to exist first.";
  const stated = paths.filter((path) => !path.startsWith("+"));
  // In Azure, a closer parent says more than the resource group around it.
  const closest = stated.length > 1 ? stated.filter((path) => path !== "resource_group_name") : stated;
  const names = closest.slice(0, 3).map((path) => joined(path.split("/"), "or"));
  const named = `the ${names.length === 1 ? "thing" : "things"} named in ${joined(names, "and")}`;
  if (layer === "Binding") {
    return names.length > 1 ? `It only connects ${named}.` : "It only connects things that can each exist without it.";
  }
  if (names.length === 0) problems.push(`${type} is Dependent, with no parent and no reason`);
  return `It cannot be created without ${named}.`;
}

function layersOf(provider) {
  const schemas = resourceSchemas(provider);
  const derived = new Map([...schemas.keys()].map((type) => [type, derive(type, schemas)]));
  const rows = new Map(derived);
  for (const line of readFileSync(new URL(`corrections/${provider}.txt`, import.meta.url), "utf8").split("\n")) {
    if (line === "" || line.startsWith("#")) continue;
    const [patterns, letter, written = "-", reason] = line.split(" | ");
    for (const pattern of patterns.split(" ")) {
      const matcher = new RegExp(`^${provider}_${pattern.replaceAll("*", ".*")}$`);
      const types = [...schemas.keys()].filter((type) => matcher.test(type));
      if (types.length === 0) problems.push(`${provider}_${pattern} is no type`);
      for (const type of types) {
        if (written.startsWith("?")) {
          const [path, row] = [written.slice(1), rows.get(type)];
          if (row.layer !== "Binding" && hasPath(schemas.get(type), path))
            rows.set(type, { layer: LAYERS[letter], paths: [...new Set([path, ...row.paths])] });
          continue;
        }
        const paths = written === "=" ? derived.get(type).paths : written === "-" ? [] : written.split(" ");
        rows.set(type, { layer: LAYERS[letter], paths, reason });
      }
    }
  }
  return [...rows].map(([type, row]) => {
    const paths = row.paths.flatMap((path) => path.replace("+", "").split("/"));
    for (const path of paths) if (!hasPath(schemas.get(type), path)) problems.push(`${type} has no ${path}`);
    const names = new Set(paths.map((path) => path.split(".")[0]));
    const parents = names.size > 0 ? [...names] : undefined;
    return { kind: "layer", types: [type], layer: row.layer, parents, reason: row.reason ?? reasonOf(type, row) };
  });
}

for (const name of readdirSync(new URL("corrections", import.meta.url))) {
  const provider = name.replace(".txt", "");
  const file = new URL(`../../server/data/catalog/layer/${provider}.jsonc`, import.meta.url);
  const rows = layersOf(provider).map((row) => `  ${JSON.stringify(row)}`);
  const header = `// Written by scripts/catalog/layers.mjs. To change a row, edit scripts/catalog/corrections/${provider}.txt.`;
  const text = `${header}\n[\n${rows.join(",\n")}\n]\n`;
  if (!process.argv.includes("--check")) writeFileSync(file, text);
  else if (readFileSync(file, "utf8") !== text)
    problems.push(`server/data/catalog/layer/${provider}.jsonc is out of date`);
}
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
