/** The engine, bundled from its source into this process, so that hundreds of commits share one start. */
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { buildSync } from "esbuild";

const require = createRequire(import.meta.url);
const EXPORTS = {
  "analysis/check": "check",
  "analysis/fix-job": "runFixJob",
  "analysis/workspace": "Workspace",
  "host/real-disk": "realDisk",
  "host/revisions": "baseAtRevision",
  "messages/say": "say",
  "resolve/reads": "readsIn",
  "resolve/references": "referencesOf",
  "syntax/parse": "loadGrammar, parseFile",
  "text/edit": "applySplices",
  "text/groups": "groupedBy",
};

const [bundle] = buildSync({
  stdin: {
    contents: Object.entries(EXPORTS)
      .map(([path, name]) => `export { ${name} } from "./${path}";`)
      .join("\n"),
    resolveDir: fileURLToPath(new URL("../../server/src", import.meta.url)),
  },
  bundle: true,
  platform: "node",
  mainFields: ["module", "main"],
  alias: { "web-tree-sitter": require.resolve("web-tree-sitter") },
  // Code that is compiled from a string cannot `import()`.
  supported: { "dynamic-import": false },
  write: false,
}).outputFiles;
const module = {};
const server = fileURLToPath(new URL("../../server", import.meta.url));
compileFunction(bundle.text, ["module", "require", "__dirname"], { filename: "engine" })(module, require, server);
const { baseAtRevision, check, loadGrammar, realDisk, runFixJob, say, Workspace } = module.exports;
export const { applySplices, groupedBy, parseFile, readsIn, referencesOf } = module.exports;
await loadGrammar({
  runtime: require.resolve("web-tree-sitter/web-tree-sitter.wasm"),
  grammar: require.resolve("@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm"),
});

/** Also where the only doubt is whether a deployment has the instance at all. */
export const isCertainIfThere = ({ certain, doubt }) => certain || doubt === say("doubt.instances");

/** Opened as the command opens it. A fault in the engine is thrown. */
function workspaceOf(dir, base) {
  return new Workspace({
    disk: realDisk,
    base,
    folders: [dir],
    options: {},
    canChange: false,
    onFailure(failure) {
      throw new Error(JSON.stringify(failure));
    },
  });
}

/** `tfstrata check`, without a base. */
export function findingsIn(dir) {
  return check(workspaceOf(dir), { folders: [dir], files: [] }).findings;
}

/** A working tree against a revision. */
export class Comparison {
  constructor(dir, revision) {
    this.workspace = workspaceOf(dir, baseAtRevision(dir, revision));
  }

  /** `tfstrata changes`, of the roots that reach these folders, or else of all that the change reaches. */
  roots(dirs) {
    const { workspace } = this;
    const rootDirs = dirs?.flatMap((dir) => workspace.rootDirsReaching(dir)) ?? workspace.changes.reached().rootDirs;
    return [...new Set(rootDirs)].flatMap((dir) => workspace.changes.in(dir));
  }

  /** `tfstrata check` */
  findings(dirs) {
    return check(this.workspace, { folders: [], files: [], dirs }).findings;
  }

  /** The files as `tfstrata fix --unsafe --rule CODE` would write them. */
  fixed(dirs, code) {
    return runFixJob(this.workspace.fork(), { dirs, unsafe: true, codes: [code] }).changes;
  }
}
