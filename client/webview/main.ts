/** The graph view, inside VS Code's webview. */
import { speak } from "../../server/src/messages/say";
import { styleSheetOf } from "../../server/src/picture/style";
import { GraphPage } from "./graph-page";
import type { FromView, ToView } from "./messages";

declare function acquireVsCodeApi(): { postMessage(message: FromView): void };

speak(JSON.parse(document.getElementById("translation")?.textContent ?? "null") ?? undefined);

// The content security policy forbids inline styles, but allows a constructed style sheet.
const theme = new CSSStyleSheet();
theme.replaceSync(
  styleSheetOf({
    Independent: "var(--vscode-charts-green)",
    Dependent: "var(--vscode-charts-blue)",
    Binding: "var(--vscode-charts-purple)",
    paper: "var(--vscode-editor-background)",
    ink: "var(--vscode-editor-foreground)",
    faint: "color-mix(in srgb, var(--vscode-editor-foreground) 60%, var(--vscode-editor-background))",
    cycle: "var(--vscode-charts-red)",
    dependsOn: "var(--vscode-charts-yellow)",
  }),
);
document.adoptedStyleSheets = [theme];

const editor = acquireVsCodeApi();
const page = new GraphPage(document.body.dataset.worker ?? "", (message) => editor.postMessage(message));
addEventListener("message", ({ data }: MessageEvent<ToView>) => {
  if (data.type === "root") page.setPicture(data.root, data.picture);
  else if (data.type === "focus") page.focusOn(data.address);
});
editor.postMessage({ type: "ready" });
