/** The picture of the root that the user is working in. The server is asked only while a view shows it. */

import {
  CancellationTokenSource,
  Disposable,
  EventEmitter,
  type TextEditor,
  type Uri,
  window,
  workspace,
} from "vscode";
import { type LanguageClient, State } from "vscode-languageclient/node";
import { say } from "../../server/src/messages/say";
import type { PictureAnswer, PictureParams } from "../../server/src/picture/picture";
import { anyTerraformFile, isTerraform } from "./documents";
import type { EnvironmentChoice } from "./environment-choice";

export type ShownRoot = Required<PictureAnswer>;

/** A pause in typing. Findings do not wait for it. */
const QUIET_MS = 200;

export class CurrentRoot implements Disposable {
  /** Null where there is no root, and undefined until the server has said. */
  shown: ShownRoot | null | undefined;
  private readonly changes = new EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  private readonly viewers = new Set<object>();
  private readonly listeners: Disposable;
  private file: Uri | undefined;
  private timer: NodeJS.Timeout | undefined;
  private request: CancellationTokenSource | undefined;

  constructor(
    private readonly client: LanguageClient,
    private readonly environment: EnvironmentChoice,
  ) {
    this.follow(window.activeTextEditor);
    this.listeners = Disposable.from(
      this.changes,
      environment.onDidChange(() => this.askIn(0)),
      window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
      workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0 && isTerraform(document)) this.askIn(QUIET_MS);
      }),
      client.onNotification("tfstrata/pictureStale", () => this.askIn(QUIET_MS)),
      client.onDidChangeState(({ newState }) => newState === State.Running && this.askIn(0)),
    );
  }

  /** The folder of the root that a view shows right now. `shown` is not kept up while the views are hidden. */
  get dirOnShow(): string | undefined {
    return this.viewers.size > 0 ? this.shown?.root : undefined;
  }

  setVisible(viewer: object, isVisible: boolean): void {
    const wasSeen = this.viewers.size > 0;
    if (isVisible) this.viewers.add(viewer);
    else this.viewers.delete(viewer);
    if (wasSeen !== this.viewers.size > 0) this.askIn(0);
  }

  dispose(): void {
    this.viewers.clear();
    this.askIn(0);
    this.listeners.dispose();
  }

  private follow(editor: TextEditor | undefined): void {
    if (!editor || !isTerraform(editor.document)) return;
    this.file = editor.document.uri;
    this.askIn(0);
  }

  private askIn(delay: number): void {
    clearTimeout(this.timer);
    this.request?.cancel();
    if (this.viewers.size === 0) return;
    const request = new CancellationTokenSource();
    this.request = request;
    this.timer = setTimeout(() => {
      this.ask(request).catch((error: unknown) => {
        if (!request.token.isCancellationRequested) this.client.error(say("log.no-graph"), error, false);
      });
    }, delay);
  }

  private async ask({ token }: CancellationTokenSource): Promise<void> {
    const { client, shown } = this;
    const file = this.file ?? (await anyTerraformFile());
    if (file && !client.isRunning()) return;
    const params: PictureParams | undefined = file && {
      uri: client.code2ProtocolConverter.asUri(file),
      root: shown?.root,
      version: shown?.version,
      environment: this.environment.name,
    };
    const answer = params && (await client.sendRequest<PictureAnswer | null>("tfstrata/picture", params, token));
    if (token.isCancellationRequested || (answer && !answer.picture)) return;
    this.shown = answer?.picture ? { ...answer, picture: answer.picture } : null;
    this.changes.fire();
  }
}
