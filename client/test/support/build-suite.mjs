import { rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { projectRoot } from "./programs.mjs";

/** Bundles the mocha suite as CommonJS, which VS Code loads, and gives the path of its entry. */
export async function buildSuite() {
  const outdir = join(projectRoot, ".vscode-test/suite");
  rmSync(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: projectRoot,
    entryPoints: ["client/test/suite/index.mjs", "client/test/suite/*.test.*"],
    outdir,
    bundle: true,
    platform: "node",
    packages: "external",
  });
  return join(outdir, "index.js");
}
