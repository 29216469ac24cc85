/** Holds server/src to its architecture: which folder may import which, who knows which library, and no circles. */
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

/** Each folder imports only from itself and those before it. */
const folders = [
  "text",
  "query",
  "messages",
  "syntax",
  "module",
  "resolve",
  "catalog",
  "graph",
  "values",
  "stacks",
  "changes",
  "layers",
  "edits",
  "rules",
  "features",
  "picture",
  "analysis",
  "host",
  "lsp",
  "cli",
];

const confined = [
  { library: /tree-sitter/, owners: ["syntax"] },
  { library: /^vscode-(languageserver|jsonrpc)/, owners: ["lsp"] },
  // The catalog reads only its own bundled data.
  { library: /^(node:)?fs(\/|$)/, owners: ["catalog", "host", "lsp", "cli"] },
  // Analysis runs no program but git, and Terraform when it is asked for schemas, and opens no socket.
  { library: /^(node:)?child_process$/, owners: ["host"] },
  { library: /^(node:)?(net|tls|dgram|dns|https?|http2)(\/|$)/, owners: [] },
];

/** Imports, re-exports, `import()` and `require()`. Imports of types count too, which a bundler would not see. */
const specifiers = /(?:^(?:import|export)\b[^;"'`]*\bfrom\s*|^import\s*|\b(?:import|require)\(\s*)"([^"]+)"/gm;

function problemWith(file, specifier) {
  const [folder] = file.split("/");
  if (!specifier.startsWith(".")) {
    const owners = confined.find(({ library }) => library.test(specifier))?.owners;
    return owners && !owners.includes(folder) ? `${folder}/ may not import ${specifier}` : undefined;
  }
  const path = posix.join("server/src", posix.dirname(file), specifier);
  if (path.endsWith(".json")) return undefined;
  const target = path.startsWith("server/src/") ? path.split("/")[2] : path;
  const allowed = folders.slice(0, folders.indexOf(folder) + 1);
  return allowed.includes(target) ? undefined : `${folder}/ may not import from ${target}`;
}

function problemsIn(file, imported) {
  if (!folders.includes(file.split("/")[0])) return ["is in no known folder"];
  return imported.flatMap((specifier) => problemWith(file, specifier) ?? []);
}

/** Walks the imports depth first. One that leads to a file on the current path closes a circle. */
function circlesAmong(imports) {
  const circles = [];
  const visited = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file]);
    if (visited.has(file)) return;
    visited.add(file);
    for (const specifier of new Set(imports.get(file).filter((each) => each.startsWith(".")))) {
      const stem = posix.join(posix.dirname(file), specifier);
      const target = [`${stem}.ts`, posix.join(stem, "index.ts")].find((each) => imports.has(each));
      if (target) visit(target, [...path, file]);
    }
  };
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

const root = process.argv[2] ?? "server/src";
const files = readdirSync(root, { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.replaceAll("\\", "/"));
const importsOf = (file) => [...readFileSync(join(root, file), "utf8").matchAll(specifiers)].map((match) => match[1]);
const imports = new Map(files.map((file) => [file, importsOf(file)]));
const problems = [
  ...files.flatMap((file) => problemsIn(file, imports.get(file)).map((problem) => `${file}: ${problem}`)),
  ...circlesAmong(imports).map((circle) => `These files import each other in a circle: ${circle.join(" -> ")}`),
];
console.log(problems.join("\n") || `The imports of ${files.length} files are in order.`);
process.exitCode = problems.length > 0 ? 1 : 0;
