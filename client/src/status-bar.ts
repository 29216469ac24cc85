import { Disposable, MarkdownString, StatusBarAlignment, ThemeColor, window } from "vscode";
import { type LanguageClient, State } from "vscode-languageclient/node";

interface Status {
  readonly state: "indexing" | "ready";
  readonly roots: number;
  readonly errors: number;
  readonly warnings: number;
  readonly unseenCalls: number;
  readonly outOfSight: readonly string[];
}

const commandLinks = "[Show output](command:tfstrata.showOutput) · [Restart](command:tfstrata.restart)";

export function showStatus(client: LanguageClient): Disposable {
  const item = window.createStatusBarItem("tfstrata.status", StatusBarAlignment.Left);
  item.name = "tfstrata";

  function show(text: string, paragraphs: string | readonly string[], command: string, background?: ThemeColor): void {
    item.text = text;
    const tooltip = new MarkdownString();
    for (const paragraph of [paragraphs].flat()) tooltip.appendText(paragraph).appendMarkdown("\n\n");
    tooltip.isTrusted = { enabledCommands: ["tfstrata.showOutput", "tfstrata.restart"] };
    item.tooltip = tooltip.appendMarkdown(commandLinks);
    item.command = command;
    item.backgroundColor = background;
    item.show();
  }

  function showBusy(activity: string): void {
    show("$(sync~spin) tfstrata", `tfstrata is ${activity}.`, "tfstrata.showOutput");
  }

  function showReady({ roots, errors, warnings, unseenCalls, outOfSight }: Status): void {
    const summary = `${count(errors, "error")} and ${count(warnings, "warning")} in ${count(roots, "root module")}.`;
    const unseen = unseenCalls > 0 ? `${count(unseenCalls, "module call")} out of sight` : "partly out of sight";
    const text = `$(layers) tfstrata: ${count(roots, "root")}${outOfSight.length > 0 ? `, ${unseen}` : ""}`;
    show(text, [summary, ...outOfSight.map((gap) => `Out of sight: ${gap}.`)], "workbench.actions.view.problems");
  }

  function showStopped(): void {
    const background = new ThemeColor("statusBarItem.errorBackground");
    show("$(error) tfstrata", "The server has stopped. Click to restart it.", "tfstrata.restart", background);
  }

  return Disposable.from(
    item,
    client.onNotification("tfstrata/status", (status: Status) =>
      status.state === "ready" ? showReady(status) : showBusy("reading the workspace"),
    ),
    client.onDidChangeState(({ newState }) => {
      if (newState === State.Starting) showBusy("starting");
      else if (newState !== State.Running) showStopped();
    }),
  );
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
