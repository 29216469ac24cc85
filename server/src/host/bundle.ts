/** The files that the build puts beside the bundle. */
import { join } from "node:path";
import { URI } from "vscode-uri";
import { loadGrammar } from "../syntax/parse";

export function loadBundledGrammar(): Promise<void> {
  return loadGrammar({
    runtime: join(__dirname, "web-tree-sitter.wasm"),
    grammar: join(__dirname, "tree-sitter-hcl.wasm"),
  });
}

/** Of a page such as `layers` or `rules/cycle`. */
export function manualPageUri(page: string): string {
  return URI.file(join(__dirname, `${page}.md`)).toString();
}

export function rulePagePath(code: string): string {
  return join(__dirname, "rules", `${code}.md`);
}
