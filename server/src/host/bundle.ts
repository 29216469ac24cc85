/** The files that the build puts beside the bundle. */
import { join } from "node:path";
import { loadGrammar } from "../syntax/parse";

export function loadBundledGrammar(): Promise<void> {
  return loadGrammar({
    runtime: join(__dirname, "web-tree-sitter.wasm"),
    grammar: join(__dirname, "tree-sitter-hcl.wasm"),
  });
}

export function manualPagePath(page: string): string {
  return join(__dirname, `${page}.md`);
}

export function rulePagePath(code: string): string {
  return join(__dirname, "rules", `${code}.md`);
}
