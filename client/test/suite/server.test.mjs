import assert from "node:assert/strict";
import { commands } from "vscode";
import { eventually, expectFindings, languageClient, open, replace } from "./editor.mjs";

/** Restarts the server with `end` while unsaved text breaks the cycle. The new server must know that text. */
async function survives(end) {
  const client = await languageClient();
  const editor = await open("app.tf");
  await replace(editor, "[aws_security_group.db.id]", "[aws_security_group.gone.id]");
  await expectFindings("app.tf", "undeclared-reference", 1);

  const { pid } = client.serverProcess;
  await end(pid);
  await eventually(() => assert.ok(client.isRunning() && client.serverProcess.pid !== pid));
  await eventually(() => assert.throws(() => process.kill(pid, 0)));

  await replace(editor, "aws_ecs_cluster.main.id", "aws_ecs_cluster.gone.id");
  await expectFindings("app.tf", "undeclared-reference", 2);
  await expectFindings("database.tf", "cycle", 0);
}

describe("the server", () => {
  it("comes back after it is killed", () => survives((pid) => process.kill(pid, "SIGKILL")));
  it("comes back where a failed write is the first sign of its death", async () => {
    const { stdin } = (await languageClient()).serverProcess;
    await survives((pid) => {
      process.kill(pid, "SIGKILL");
      stdin.emit("error", Object.assign(new Error("write EPIPE"), { code: "EPIPE" }));
    });
  });
  it("is replaced by the restart command", () => survives(() => commands.executeCommand("tfstrata.restart")));
});
