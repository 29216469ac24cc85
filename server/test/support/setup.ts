import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { loadGrammar } from "../../src/syntax/parse";

// The programs that tests start speak English, whatever the developer's locale.
delete process.env.LC_ALL;
process.env.LC_MESSAGES = "C";
process.env.TFSTRATA_DATA = fileURLToPath(new URL("../../data", import.meta.url));

const { resolve } = createRequire(import.meta.url);

await loadGrammar({
  runtime: resolve("web-tree-sitter/web-tree-sitter.wasm"),
  grammar: resolve("@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm"),
});
