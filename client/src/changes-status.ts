/** The counts of the changes, in the status bar. */
import { Disposable, MarkdownString, StatusBarAlignment, ThemeColor, window } from "vscode";
import { say } from "../../server/src/messages/say";
import type { CurrentChanges } from "./current-changes";

const LINKS = { "tfstrata.showChanges": "show", "tfstrata.chooseBase": "choose-base" } as const;

export function showChangeCounts(current: CurrentChanges): Disposable {
  const item = window.createStatusBarItem("tfstrata.changeCounts", StatusBarAlignment.Left, -1);
  item.name = say("changes-status.name");
  item.command = "tfstrata.showChanges";

  function update(): void {
    const { answer } = current;
    if (answer?.base.state !== "ready" && answer?.base.state !== "failed") {
      item.hide();
      return;
    }
    const { base, brief, summary, isWorking, losesData } = answer;
    const paragraphs = base.state === "ready" ? [summary, base.message, say("changes.limits")] : [base.message];
    const tooltip = new MarkdownString();
    for (const paragraph of paragraphs) tooltip.appendText(paragraph).appendMarkdown("\n\n");
    const links = Object.entries(LINKS).map(([id, text]) => `[${say(`changes-status.${text}`)}](command:${id})`);
    tooltip.isTrusted = { enabledCommands: Object.keys(LINKS) };
    item.tooltip = tooltip.appendMarkdown(links.join(" · "));
    item.text = `$(${isWorking ? "sync~spin" : losesData ? "warning" : "git-compare"}) ${brief}`;
    item.backgroundColor = losesData ? new ThemeColor("statusBarItem.warningBackground") : undefined;
    item.show();
  }

  return Disposable.from(item, current.onDidChange(update));
}
