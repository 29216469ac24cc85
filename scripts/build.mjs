/** Builds dist/: the command (which is also the language server), the extension, both again for a browser, the graph view and what they read. */
import { chmodSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { forWebWorker, packedCatalog } from "./browser-build.mjs";
import { thirdPartyNotices } from "./notices.mjs";
import { writeTranslations } from "./translations.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const require = createRequire(import.meta.url);

const node = {
  platform: "node",
  format: "cjs",
  target: "node20",
  // jsonc-parser's `main` is a UMD file whose imports a bundler cannot follow.
  mainFields: ["module", "main"],
};
const browser = { platform: "browser", format: "iife", target: "chrome122" };

const bundles = [
  {
    ...node,
    entryPoints: { cli: "server/src/cli/main.ts" },
    banner: { js: "#!/usr/bin/env node" },
    // web-tree-sitter's ES module needs `import.meta.url`, which CommonJS lacks.
    alias: { "web-tree-sitter": require.resolve("web-tree-sitter") },
  },
  { ...node, entryPoints: { extension: "client/src/extension.ts" }, external: ["vscode"] },
  { ...browser, ...forWebWorker, entryPoints: { "browser-server": "server/src/lsp/web-worker.ts" } },
  { ...browser, ...forWebWorker, entryPoints: { "browser-extension": "client/src/extension.ts" }, format: "cjs" },
  { ...browser, entryPoints: { webview: "client/webview/main.ts" } },
  { entryPoints: { webview: "client/webview/page.css" } },
  { ...browser, entryPoints: { "webview-worker": "client/webview/worker.ts" } },
];

const wasmFiles = [
  require.resolve("web-tree-sitter/web-tree-sitter.wasm"),
  require.resolve("@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm"),
];

// Each thread holds the whole source, at twice the size if one comment has a letter outside Latin-1.
// Names are kept, so that a stack trace in a bug report can be read.
const compact = { minifySyntax: true, minifyWhitespace: true, lineLimit: 200 };

rmSync("dist", { recursive: true, force: true });
const results = await Promise.all(
  bundles.map((bundle) =>
    build({ ...bundle, ...compact, outdir: "dist", bundle: true, metafile: true, logLevel: "warning" }),
  ),
);

for (const file of wasmFiles) cpSync(file, join("dist", basename(file)));
cpSync("server/data", "dist/data", { recursive: true });
await writeTranslations();
writeFileSync("dist/browser-catalog.json", packedCatalog());
cpSync("docs/rules", "dist/rules", { recursive: true });
cpSync("docs/layers.md", "dist/layers.md");
for (const name of ["sample", "shop"]) cpSync(`test-fixtures/${name}`, `dist/samples/${name}`, { recursive: true });
chmodSync("dist/cli.js", 0o755);

const bundled = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", thirdPartyNotices([...bundled, ...wasmFiles]));
