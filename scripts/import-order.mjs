/** Holds server/src to its architecture: which folder may import which, and who knows which library. */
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
  // Analysis runs no program and opens no socket.
  { library: /^(node:)?(child_process|net|tls|dgram|dns|https?|http2)(\/|$)/, owners: [] },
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

function problemsIn(root, file) {
  if (!folders.includes(file.split("/")[0])) return ["is in no known folder"];
  const text = readFileSync(join(root, file), "utf8");
  return [...text.matchAll(specifiers)].flatMap(([, specifier]) => problemWith(file, specifier) ?? []);
}

const root = process.argv[2] ?? "server/src";
const files = readdirSync(root, { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.replaceAll("\\", "/"));
const problems = files.flatMap((file) => problemsIn(root, file).map((problem) => `${file}: ${problem}`));
console.log(problems.join("\n") || `The imports of ${files.length} files are in order.`);
process.exitCode = problems.length > 0 ? 1 : 0;
