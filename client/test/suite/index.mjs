/** The entry that VS Code calls, on the desktop and in code-server, with a copy of test-fixtures/sample open. */
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Mocha from "mocha";
import { workspace } from "vscode";
import { resetWorkspace } from "./editor.mjs";

export async function run() {
  const mocha = new Mocha({ timeout: 180_000, failZero: true, rootHooks: { beforeEach: resetWorkspace } });
  for (const name of readdirSync(__dirname).filter((name) => name.endsWith(".test.js"))) {
    mocha.addFile(join(__dirname, name));
  }

  const results = [];
  const failures = await new Promise((resolve) => {
    mocha
      .run(resolve)
      .on("pass", (test) => results.push({ title: test.fullTitle() }))
      .on("fail", (test, error) =>
        results.push({ title: test.fullTitle(), error: `${error.message}\n${error.stack}` }),
      );
  });
  // code-server does not pass on what the suite prints.
  writeFileSync(join(workspace.workspaceFolders[0].uri.fsPath, "../results.json"), JSON.stringify(results));
  if (failures > 0) throw new Error(`${failures} editor tests failed.`);
}
