/** The view "Terraform Stacks" lists the stacks in the order to apply them in, and "Show Stacks" draws them. */
import {
  commands,
  Disposable,
  ThemeIcon,
  TreeItemCollapsibleState,
  ViewColumn,
  type WebviewPanel,
  window,
} from "vscode";
import { type LanguageClient, State } from "vscode-languageclient/node";
import type { ListedStack, StacksAnswer, StacksParams } from "../../server/src/lsp/stacks-protocol";
import { say } from "../../server/src/messages/say";
import type { EnvironmentChoice } from "./environment-choice";
import { nestedItems, RefreshedTree, type NestedItem as Row } from "./refreshed-tree";

/** A pause in typing. */
const QUIET_MS = 500;
const MOST_UNFOLDED = 20;

export function showStacks(client: LanguageClient, environment: EnvironmentChoice): Disposable {
  let answer: StacksAnswer | undefined;
  let panel: WebviewPanel | undefined;
  let timer: NodeJS.Timeout | undefined;

  function stackRow({ root, name, environments, uri, reads }: ListedStack): Row {
    const { protocol2CodeConverter: converter } = client;
    const open = (...args: unknown[]): Row["command"] => ({
      title: say("tree.go-to-source"),
      command: "vscode.open",
      arguments: args,
    });
    const isSmall = (answer?.steps.flat().length ?? 0) <= MOST_UNFOLDED;
    const folding = isSmall ? TreeItemCollapsibleState.Expanded : TreeItemCollapsibleState.Collapsed;
    return {
      id: root,
      label: name,
      description: environments.join(", "),
      iconPath: new ThemeIcon("root-folder"),
      collapsibleState: reads.length > 0 ? folding : TreeItemCollapsibleState.None,
      command: uri === undefined ? undefined : open(converter.asUri(uri)),
      rows: reads.map(({ message, location, isResolved }) => ({
        label: message,
        iconPath: new ThemeIcon(isResolved ? "arrow-up" : "eye-closed"),
        command: open(converter.asUri(location.uri), { selection: converter.asRange(location.range) }),
      })),
    };
  }

  function stepRow(stacks: readonly ListedStack[], at: number): Row {
    const label = say("stacks.step", { number: at + 1 });
    return { id: label, label, collapsibleState: TreeItemCollapsibleState.Expanded, rows: stacks.map(stackRow) };
  }

  const tree = new RefreshedTree(
    "tfstrata.stacks",
    nestedItems(() => answer?.steps.map(stepRow) ?? []),
  );
  const { view } = tree;

  async function ask(): Promise<void> {
    if (!client.isRunning() || !(view.visible || panel?.visible)) return;
    const params: StacksParams = { environment: environment.name, draws: panel?.visible };
    answer = await client.sendRequest<StacksAnswer>("tfstrata/stacks", params);
    view.description = environment.name;
    view.message = answer.isWorking ? say("stacks.working") : undefined;
    tree.refresh();
    if (panel && params.draws) panel.webview.html = pageOf(answer.svg);
  }

  function askIn(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => ask().catch((error: unknown) => client.error(say("log.no-graph"), error, false)), delay);
  }

  function draw(): void {
    if (!panel) {
      panel = window.createWebviewPanel("tfstrata.stacksPicture", say("stacks.title"), ViewColumn.Beside);
      panel.onDidChangeViewState(() => askIn(0));
      panel.onDidDispose(() => (panel = undefined));
    }
    panel.reveal();
    askIn(0);
  }

  return Disposable.from(
    tree,
    { dispose: () => clearTimeout(timer) },
    view.onDidChangeVisibility(() => askIn(0)),
    environment.onDidChange(() => askIn(0)),
    client.onNotification("tfstrata/stacksStale", () => askIn(QUIET_MS)),
    client.onDidChangeState(({ newState }) => newState === State.Running && askIn(0)),
    commands.registerCommand("tfstrata.showStacks", draw),
  );
}

/** An image cannot read the theme's colours. In a dark theme, its lightness is turned round and its hues are kept. */
const STYLE = `html { background: var(--vscode-editor-background); }
.vscode-dark img, .vscode-high-contrast:not(.vscode-high-contrast-light) img { filter: invert(1) hue-rotate(180deg); mix-blend-mode: lighten; }`;

/** As an image, the drawing can run nothing, whatever the stacks are called. */
function pageOf(svg: string | undefined): string {
  const image =
    svg && `<img alt="${say("stacks.title")}" src="data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}">`;
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">`;
  return `<!doctype html>${policy}<style>${STYLE}</style><p>${say(image ? "stacks.how-to-read" : "stacks.not-drawn")}</p>${image ?? ""}`;
}
