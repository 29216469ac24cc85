/** In a browser, takes the place of `host/bundle.ts`: the files beside the bundle are on the extension's web server. */
import { loadGrammar } from "../../syntax/parse";

let folderUrl = "";

export function setBundleUrl(url: string): void {
  folderUrl = url;
}

export function bundledUrl(name: string): string {
  return `${folderUrl}/${name}`;
}

export function loadBundledGrammar(): Promise<void> {
  return loadGrammar({ runtime: bundledUrl("web-tree-sitter.wasm"), grammar: bundledUrl("tree-sitter-hcl.wasm") });
}

export function manualPageUri(page: string): string {
  return bundledUrl(`${page}.md`);
}
