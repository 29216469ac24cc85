/** The panel that holds the graph view. What is in it is client/webview. */

import {
  Disposable,
  Range,
  Uri,
  ViewColumn,
  type Webview,
  type WebviewPanel,
  type WebviewPanelSerializer,
  window,
} from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { say, spoken } from "../../server/src/messages/say";
import { appearanceOf, originById } from "../../server/src/picture/origins";
import type { FromView, ToView } from "../webview/messages";
import type { CurrentRoot } from "./current-root";
import { showFile } from "./documents";
import { refactorPicked } from "./refactor";

export const GRAPH_PANEL = "tfstrata.graph";

export class GraphView implements WebviewPanelSerializer {
  private panel: WebviewPanel | undefined;
  private isReady = false;
  /** The root and the appearance of the picture that the view has. */
  private sent: string | undefined;
  private focus: string | undefined;

  constructor(
    private readonly dist: Uri,
    private readonly client: LanguageClient,
    private readonly current: CurrentRoot,
  ) {}

  /** With an address, it shows what that waits for and what waits for it. */
  show(focus?: string): void {
    this.focus = focus;
    if (this.panel) this.panel.reveal();
    else {
      const column = window.visibleTextEditors.length > 0 ? ViewColumn.Beside : ViewColumn.Active;
      this.fill(window.createWebviewPanel(GRAPH_PANEL, say("view.title"), column, { retainContextWhenHidden: true }));
    }
    this.update();
  }

  /** After a reload of the window. */
  async deserializeWebviewPanel(panel: WebviewPanel): Promise<void> {
    if (this.panel) panel.dispose();
    else this.fill(panel);
  }

  private fill(panel: WebviewPanel): void {
    this.panel = panel;
    panel.webview.options = { enableScripts: true, localResourceRoots: [this.dist] };
    const listeners = Disposable.from(
      this.current.onDidChange(() => this.update()),
      panel.onDidChangeViewState(() => {
        this.current.setVisible(panel, panel.visible);
        this.update();
      }),
      panel.webview.onDidReceiveMessage((message: FromView) => this.receive(message)),
    );
    panel.onDidDispose(() => {
      listeners.dispose();
      this.current.setVisible(panel, false);
      this.panel = undefined;
      this.isReady = false;
    });
    panel.webview.html = pageFor(panel.webview, this.dist);
    this.current.setVisible(panel, panel.visible);
  }

  private update(): void {
    const { panel, focus } = this;
    const { shown } = this.current;
    if (!panel?.visible || !this.isReady || shown === undefined) return;
    const post = (message: ToView): void => void panel.webview.postMessage(message);
    panel.title = shown
      ? say("view.title-of-root", { root: shown.name.split("/").slice(-2).join("/") })
      : say("view.title");
    const wanted = shown ? shown.root + appearanceOf(shown.picture) : "";
    if (wanted !== this.sent) post({ type: "root", root: shown?.root, picture: shown?.picture });
    if (focus !== undefined) post({ type: "focus", address: focus });
    this.sent = wanted;
    this.focus = undefined;
  }

  private async receive(message: FromView): Promise<void> {
    if (message.type === "ready") {
      this.isReady = true;
      this.sent = undefined;
      this.update();
    } else if (message.type === "refactor") await this.refactor(message.addresses);
    else await this.open(message.originId);
  }

  private async refactor(addresses: readonly string[]): Promise<void> {
    const dir = this.current.dirOnShow;
    if (dir !== undefined) await refactorPicked(this.client, dir, addresses);
  }

  /** The view's own picture may have outdated positions, so they come from the current one. */
  private async open(originId: string): Promise<void> {
    const picture = this.current.shown?.picture;
    const origin = picture && originById(picture, originId);
    const uri = origin && picture.files[origin.file];
    if (!origin || !uri) return;
    await showFile(this.client.protocol2CodeConverter.asUri(uri), {
      selection: new Range(...origin.range),
      viewColumn: this.panel?.viewColumn === ViewColumn.One ? ViewColumn.Two : ViewColumn.One,
      preserveFocus: true,
    });
  }
}

/** A worker must come from the page's own origin, so the view fetches its code and starts it from a blob. */
function pageFor(webview: Webview, dist: Uri): string {
  const nonce = crypto.randomUUID();
  const urlOf = (name: string): Uri => webview.asWebviewUri(Uri.joinPath(dist, name));
  const own = webview.cspSource;
  return `<!doctype html>
<html lang="${say("language.code")}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-${nonce}'; style-src ${own}; connect-src ${own}; worker-src blob:">
    <link rel="stylesheet" href="${urlOf("webview.css")}">
  </head>
  <body data-worker="${urlOf("webview-worker.js")}">
    <script type="application/json" id="translation">${JSON.stringify(spoken() ?? null).replaceAll("<", "\\u003c")}</script>
    <script nonce="${nonce}" src="${urlOf("webview.js")}"></script>
  </body>
</html>`;
}
