/** What the bundles for a browser have in place of Node. Any other import of Node's fails the build. */
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const require = createRequire(import.meta.url);
const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const standIn = (name) => inProject(`server/src/host/browser/${name}.ts`);

/** From a file of ours to the one that takes its place. */
const twins = new Map([
  [inProject("server/src/host/bundle.ts"), standIn("bundle")],
  [inProject("server/src/catalog/data-files.ts"), standIn("data-files")],
  [inProject("client/src/server-process.ts"), inProject("client/src/server-worker.ts")],
]);

// An alias cannot name a relative import.
const useTwins = {
  name: "twins",
  setup(build) {
    build.onResolve({ filter: /^\..*\/(bundle|data-files|server-process)$/ }, ({ importer, path }) => {
      const twin = twins.get(resolve(dirname(importer), `${path}.ts`));
      return twin && { path: twin };
    });
  },
};

export const forWebWorker = {
  plugins: [useTwins],
  alias: {
    "node:buffer": standIn("buffer"),
    "node:crypto": standIn("crypto"),
    "node:path": require.resolve("path-browserify"),
    "node:timers/promises": standIn("timers"),
    "node:util": standIn("util"),
    "node:zlib": standIn("zlib"),
    "vscode-languageclient/node": "vscode-languageclient/browser",
    "vscode-languageserver/node": "vscode-languageserver/browser",
    // Its ES module needs `import.meta.url`, which a classic worker lacks.
    "web-tree-sitter": require.resolve("web-tree-sitter"),
  },
  inject: [standIn("globals")],
  // All but the first are what web-tree-sitter imports when it finds itself in Node.
  external: ["vscode", "fs", "fs/promises", "path", "url"],
};

/** The catalog's files as one, by folder and name. */
export function packedCatalog() {
  const data = inProject("server/data");
  const textsIn = (folder) =>
    readdirSync(`${data}/${folder}`).map((name) => [name, readFileSync(`${data}/${folder}/${name}`, "utf8")]);
  const folders = readdirSync(`${data}/catalog`).map((kind) => `catalog/${kind}`);
  return JSON.stringify(Object.fromEntries(folders.map((folder) => [folder, Object.fromEntries(textsIn(folder))])));
}
