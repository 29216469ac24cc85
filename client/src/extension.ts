import { commands, type ExtensionContext, window } from "vscode";
import { type LanguageClient, State } from "vscode-languageclient/node";
import { createClient } from "./client";
import { adoptPlainText, forEachDocument, isTerraform, workspaceHasTerraform } from "./documents";
import { reviewCommand, showReview } from "./review";
import { showRollout } from "./rollout";
import { showStatus } from "./status-bar";
import { explainWait } from "./why";

let client: LanguageClient | undefined;

/** The returned client is there for the editor tests. */
export function activate(context: ExtensionContext): { client: LanguageClient } {
  const output = window.createOutputChannel("tfstrata", { log: true });
  const created = createClient(context, output);
  client = created;

  // Any plain-text file activates the extension, so the server waits until there is work for it.
  let started = false;
  function startOnce(): void {
    if (started) return;
    started = true;
    void commands.executeCommand("setContext", "tfstrata.active", true);
    created.start().catch((error: unknown) => output.error(String(error)));
  }

  async function getClient(): Promise<LanguageClient> {
    startOnce();
    await created.start();
    return created;
  }

  context.subscriptions.push(
    output,
    showStatus(created),
    adoptPlainText(),
    forEachDocument((document) => {
      if (isTerraform(document)) startOnce();
    }),
    commands.registerCommand(reviewCommand, showReview),
    commands.registerCommand("tfstrata.showOutput", () => output.show()),
    commands.registerCommand("tfstrata.restart", async () => {
      await stop(created);
      await getClient();
    }),
    commands.registerCommand("tfstrata.rollout", async (format?: unknown) => {
      const editor = window.activeTextEditor;
      if (editor) await showRollout(await getClient(), editor.document, format);
    }),
    commands.registerCommand("tfstrata.why", async () => {
      const editor = window.activeTextEditor;
      if (editor) await explainWait(await getClient(), editor);
    }),
  );
  if (!started) void workspaceHasTerraform().then((found) => found && startOnce());
  return { client: created };
}

export async function deactivate(): Promise<void> {
  if (client) await stop(client);
}

async function stop(running: LanguageClient): Promise<void> {
  if (running.state !== State.Running) return;
  // A server that hangs makes this fail. The library then ends its process, which is all we want.
  await running.stop().catch(() => {});
}
