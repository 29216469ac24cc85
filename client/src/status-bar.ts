import { Disposable, MarkdownString, StatusBarAlignment, ThemeColor, window } from "vscode";
import { type LanguageClient, State } from "vscode-languageclient/node";
import { type Message, say } from "../../server/src/messages/say";
import type { EnvironmentChoice } from "./environment-choice";

interface Status {
  readonly state: "indexing" | "ready";
  readonly roots: number;
  readonly errors: number;
  readonly warnings: number;
  readonly unseenCalls: number;
  readonly outOfSight: readonly string[];
  readonly environments: readonly string[];
}

export function showStatus(client: LanguageClient, environment: EnvironmentChoice): Disposable {
  const item = window.createStatusBarItem("tfstrata.status", StatusBarAlignment.Left);
  item.name = "tfstrata";
  const commandLinks = `[${say("status.show-output")}](command:tfstrata.showOutput) · [${say("status.restart")}](command:tfstrata.restart)`;

  function show(
    text: string,
    paragraphs: Message | readonly Message[],
    command: string,
    background?: ThemeColor,
  ): void {
    item.text = text;
    const tooltip = new MarkdownString();
    for (const paragraph of [paragraphs].flat()) tooltip.appendText(paragraph).appendMarkdown("\n\n");
    tooltip.isTrusted = { enabledCommands: ["tfstrata.showOutput", "tfstrata.restart"] };
    item.tooltip = tooltip.appendMarkdown(commandLinks);
    item.command = command;
    item.backgroundColor = background;
    item.show();
  }

  function showBusy(activity: Message): void {
    show("$(sync~spin) tfstrata", activity, "tfstrata.showOutput");
  }

  function showReady({ roots, errors, warnings, unseenCalls, outOfSight, environments }: Status): void {
    environment.offer(environments);
    const summary = say("status.summary", { errors, warnings, roots });
    const unseen = unseenCalls > 0 ? "status.unseen-calls" : "status.partly-unseen";
    const text = `$(layers) tfstrata: ${say(outOfSight.length > 0 ? unseen : "status.roots", { roots, calls: unseenCalls })}`;
    show(
      text,
      [summary, ...outOfSight.map((gaps) => say("check.out-of-sight", { gaps }))],
      "workbench.actions.view.problems",
    );
  }

  function showStopped(): void {
    const background = new ThemeColor("statusBarItem.errorBackground");
    show("$(error) tfstrata", say("status.stopped"), "tfstrata.restart", background);
  }

  return Disposable.from(
    item,
    client.onNotification("tfstrata/status", (status: Status) =>
      status.state === "ready" ? showReady(status) : showBusy(say("status.indexing")),
    ),
    client.onDidChangeState(({ newState }) => {
      if (newState === State.Starting) showBusy(say("status.starting"));
      else if (newState !== State.Running) showStopped();
    }),
  );
}
