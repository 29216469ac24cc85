/** What to review of the edit in the preview, and what to run afterwards. It stands in the panel, under the diff. */
import { commands, type WebviewView, type WebviewViewProvider } from "vscode";
import type { Proposal } from "../../server/src/lsp/refactor-protocol";
import { say } from "../../server/src/messages/say";

export const REVIEW_VIEW = "tfstrata.review";

const STYLE = `body { line-height: 1.5; } li, p { max-width: 72em; white-space: pre-wrap; overflow-wrap: anywhere; }
h2 { font-size: 1em; margin: 0.6em 0 0; } ul, ol, p { margin: 0.3em 0; } ol { font-family: var(--vscode-editor-font-family); }`;

export class ReviewView implements WebviewViewProvider {
  private view: WebviewView | undefined;
  private html = "";

  resolveWebviewView(view: WebviewView): void {
    this.view = view;
    view.onDidDispose(() => (this.view = undefined));
    view.webview.html = this.html;
  }

  async show(proposal: Proposal, isApplied: boolean): Promise<void> {
    this.html = pageFor(proposal, isApplied);
    if (this.view) this.view.webview.html = this.html;
    await commands.executeCommand("setContext", "tfstrata.hasReview", true);
    await commands.executeCommand(`${REVIEW_VIEW}.focus`, { preserveFocus: true });
  }

  async hide(): Promise<void> {
    // The panel would otherwise turn to the terminal, which starts a shell, or asks for trust in Restricted Mode.
    if (this.view?.visible) await commands.executeCommand("workbench.action.closePanel");
    await commands.executeCommand("setContext", "tfstrata.hasReview", false);
  }
}

function pageFor({ reviews, steps }: Proposal, isApplied: boolean): string {
  const tag = (name: string, text: string): string =>
    `<${name}>${text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</${name}>`;
  const list = (name: string, texts: readonly string[]): string =>
    `<${name}>${texts.map((text) => tag("li", text)).join("")}</${name}>`;
  const nonce = crypto.randomUUID();
  return `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'nonce-${nonce}'">
<style nonce="${nonce}">${STYLE}</style>
${tag("h2", say(isApplied ? "preview.applied" : "preview.how-to-go-on"))}
${reviews.length > 0 ? list("ul", reviews) : tag("p", say("refactor.safe"))}
${steps.length > 0 ? tag("h2", say("preview.steps")) + list("ol", steps) : ""}`;
}
