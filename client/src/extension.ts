import { commands, type ExtensionContext, l10n, Uri, window } from "vscode";
import { type LanguageClient, State } from "vscode-languageclient/node";
import { HOVER_LIST_COMMAND, type HoverListParams } from "../../server/src/lsp/hover-protocol";
import { speak } from "../../server/src/messages/say";
import { BaseChoice } from "./base-choice";
import { showChangeCounts } from "./changes-status";
import { showChanges } from "./changes-view";
import { createClient } from "./client";
import { CurrentChanges } from "./current-changes";
import { CurrentRoot } from "./current-root";
import { adoptPlainText, anyTerraformFile, forEachDocument, isTerraform } from "./documents";
import { EnvironmentChoice } from "./environment-choice";
import { GRAPH_PANEL, GraphView } from "./graph-view";
import { showHoverList } from "./hover-lists";
import { showImpact } from "./impact";
import { previewFixes } from "./preview";
import { splitStack } from "./refactor";
import { RolloutPlans } from "./rollout";
import { reportReverts } from "./saved-documents";
import { readSchemas } from "./schemas";
import { showStacks } from "./stacks-view";
import { showStatus } from "./status-bar";
import { showTree } from "./tree-view";
import { guideThroughSamples } from "./walkthrough";
import { explainWait } from "./why";

let client: LanguageClient | undefined;

/** The returned client is there for the editor tests. */
export function activate(context: ExtensionContext): { client: LanguageClient } {
  speak(l10n.bundle);
  const output = window.createOutputChannel("tfstrata", { log: true });
  const choice = new BaseChoice(context.workspaceState);
  const created = createClient(context, output, choice);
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

  const environment = new EnvironmentChoice(context.workspaceState);
  const current = new CurrentRoot(created, environment);
  const changes = new CurrentChanges(created);
  const graph = new GraphView(Uri.joinPath(context.extensionUri, "dist"), created, current);
  context.subscriptions.push(
    output,
    current,
    showTree(created, current, context.workspaceState),
    environment,
    showStatus(created, environment),
    showStacks(created, environment),
    changes,
    showChanges(created, changes),
    showChangeCounts(changes),
    adoptPlainText(),
    reportReverts(created),
    forEachDocument((document) => {
      if (isTerraform(document)) startOnce();
    }),
    previewFixes(created),
    window.registerWebviewPanelSerializer(GRAPH_PANEL, graph),
    commands.registerCommand("tfstrata.graph", () => graph.show()),
    commands.registerCommand("tfstrata.focusInGraph", ({ address }: { address: string }) => graph.show(address)),
    commands.registerCommand(HOVER_LIST_COMMAND, (params: HoverListParams) => showHoverList(created, params)),
    commands.registerCommand("tfstrata.showOutput", () => output.show()),
    commands.registerCommand("tfstrata.restart", async () => {
      await stop(created);
      await getClient();
    }),
    new RolloutPlans(getClient, environment),
    guideThroughSamples(context, getClient),
    commands.registerCommand("tfstrata.schemas", async () => {
      const editor = window.activeTextEditor;
      if (editor) await readSchemas(await getClient(), editor.document);
    }),
    commands.registerCommand("tfstrata.chooseBase", (base?: unknown) => choice.choose(base)),
    commands.registerCommand("tfstrata.showChanges", () => commands.executeCommand("tfstrata.changes.focus")),
    commands.registerCommand("tfstrata.impact", async () => {
      const editor = window.activeTextEditor;
      if (editor) await showImpact(await getClient(), editor, current.dirOnShow, environment.name);
    }),
    commands.registerCommand("tfstrata.splitStack", async () => {
      const editor = window.activeTextEditor;
      if (editor) await splitStack(await getClient(), editor.document);
    }),
    commands.registerCommand("tfstrata.why", async () => {
      const editor = window.activeTextEditor;
      if (editor) await explainWait(await getClient(), editor, current.dirOnShow);
    }),
  );
  if (!started) void anyTerraformFile().then((found) => found && startOnce());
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
