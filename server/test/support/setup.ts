import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { loadGrammar } from "../../src/syntax/parse";

process.env.TFSTRATA_DATA = fileURLToPath(new URL("../../data", import.meta.url));

const { resolve } = createRequire(import.meta.url);

await loadGrammar({
  runtime: resolve("web-tree-sitter/web-tree-sitter.wasm"),
  grammar: resolve("@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm"),
});
