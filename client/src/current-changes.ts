/** What applying the workspace would do. The server is asked in pauses of typing. */
import { Disposable, EventEmitter, workspace } from "vscode";
import { type LanguageClient, State } from "vscode-languageclient/node";
import type { ChangesAnswer } from "../../server/src/lsp/changes-protocol";
import { say } from "../../server/src/messages/say";
import { isTerraform } from "./documents";

/** Findings do not wait for it. */
const QUIET_MS = 250;

export class CurrentChanges implements Disposable {
  /** Nothing while no server runs. */
  answer: ChangesAnswer | undefined;
  private readonly changes = new EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  private readonly listeners: Disposable;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly client: LanguageClient) {
    this.listeners = Disposable.from(
      this.changes,
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0 && isTerraform(document)) this.askSoon();
      }),
      client.onNotification("tfstrata/changesStale", () => this.askSoon()),
      client.onDidChangeState(({ newState }) => (newState === State.Running ? this.askSoon() : this.take(undefined))),
    );
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listeners.dispose();
  }

  private askSoon(): void {
    const { client } = this;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (!client.isRunning()) return;
      client.sendRequest<ChangesAnswer>("tfstrata/changes").then(
        (answer) => this.take(answer),
        (error: unknown) => client.error(say("log.no-changes"), error, false),
      );
    }, QUIET_MS);
  }

  private take(answer: ChangesAnswer | undefined): void {
    if (JSON.stringify(answer) === JSON.stringify(this.answer)) return;
    this.answer = answer;
    this.changes.fire();
  }
}
