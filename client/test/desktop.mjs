/** Runs the mocha suite in desktop VS Code: the one that VSCODE_PATH names, or else a downloaded one. */
import { rmSync } from "node:fs";
import { runTests } from "@vscode/test-electron";
import { buildSuite } from "./support/build-suite.mjs";
import { createProfile, standInExtension } from "./support/profile.mjs";
import { projectRoot } from "./support/programs.mjs";

const extensionTestsPath = await buildSuite();
for (const extensions of [[], [standInExtension]]) {
  const { home, workspace, args } = createProfile({ extensions });
  try {
    await runTests({
      vscodeExecutablePath: process.env.VSCODE_PATH,
      extensionDevelopmentPath: projectRoot,
      extensionTestsPath,
      launchArgs: [workspace, ...args],
    });
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
