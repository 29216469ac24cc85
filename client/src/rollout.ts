/** The command "Show Rollout Plan": a read-only document for each root and format, which follows the text. */

import {
  commands,
  Disposable,
  EventEmitter,
  type QuickPickItem,
  TabInputCustom,
  TabInputText,
  type TextDocumentContentProvider,
  Uri,
  ViewColumn,
  window,
  workspace,
} from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { say } from "../../server/src/messages/say";
import { isTerraform } from "./documents";
import type { EnvironmentChoice } from "./environment-choice";
import { warn } from "./warn";

const SCHEME = "tfstrata-rollout";
/** A plan takes the whole root, so it waits for a longer pause than the graph does. */
const QUIET_MS = 1000;

interface Params {
  readonly uri: string;
  readonly format: string;
  readonly root?: string;
}

type Answer =
  | { readonly text: string; readonly root: string; readonly rootUri: string }
  | { readonly refusal: string }
  | { readonly roots: readonly string[] };

const FORMATS: readonly (QuickPickItem & { readonly format: string; readonly file: string })[] = [
  { label: "Markdown", description: say("rollout-command.markdown"), format: "markdown", file: "rollout.md" },
  {
    label: "GitHub Actions",
    description: say("rollout-command.workflow"),
    format: "github-actions",
    file: "rollout.yml",
  },
  { label: "JSON", description: say("rollout-command.json"), format: "json", file: "rollout.json" },
];

export class RolloutPlans implements TextDocumentContentProvider, Disposable {
  private readonly changes = new EventEmitter<Uri>();
  readonly onDidChange = this.changes.event;
  private readonly owned: Disposable;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly getClient: () => Promise<LanguageClient>,
    private readonly environment: EnvironmentChoice,
  ) {
    // Variable files and data files feed a plan too, so any file on the disk counts.
    const files = workspace.createFileSystemWatcher("**/*.{tf,tofu,tfvars,hcl,json,yaml,yml}");
    const refreshSoon = (): void => this.refreshIn(QUIET_MS);
    this.owned = Disposable.from(
      this.changes,
      files,
      files.onDidChange(refreshSoon),
      files.onDidCreate(refreshSoon),
      files.onDidDelete(refreshSoon),
      workspace.registerTextDocumentContentProvider(SCHEME, this),
      workspace.onDidChangeTextDocument(({ document }) => isTerraform(document) && refreshSoon()),
      window.tabGroups.onDidChangeTabs(refreshSoon),
      environment.onDidChange(() => this.refreshIn(0)),
      commands.registerCommand("tfstrata.rollout", (format?: unknown) => this.show(format)),
    );
  }

  /** The address holds the whole request, so a tab comes back after a reload. */
  async provideTextDocumentContent({ query }: Uri): Promise<string> {
    const answer = await this.ask(JSON.parse(query) as Params);
    if ("text" in answer) return answer.text;
    // Indented, it is a code block in Markdown, and so stays text.
    return `${"refusal" in answer ? answer.refusal : say("request.no-root")}\n`.replace(/^(?=.)/gm, "    ");
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.owned.dispose();
  }

  /** A key binding may pass the format, and is then not asked for it. */
  private async show(wanted: unknown): Promise<void> {
    const document = window.activeTextEditor?.document;
    if (!document) return;
    const chosen =
      FORMATS.find(({ format }) => format === wanted) ??
      (await window.showQuickPick(FORMATS, { title: say("rollout-command.title") }));
    if (!chosen) return;
    const { format, file } = chosen;
    const params = { uri: (await this.getClient()).code2ProtocolConverter.asUri(document.uri), format };
    let answer = await this.ask(params);
    if ("roots" in answer) {
      const root = await window.showQuickPick(answer.roots, { title: say("rollout-command.which-root") });
      if (root === undefined) return;
      answer = await this.ask({ ...params, root });
    }
    if ("refusal" in answer) warn(answer.refusal);
    if (!("text" in answer)) return;
    const { root, rootUri } = answer;
    // Every file of a root leads to the same tab. The server looks only at the folder of `uri`.
    const query = JSON.stringify({ uri: `${rootUri}/${file}`, format, root } satisfies Params);
    const plan = Uri.from({ scheme: SCHEME, path: `/${root === "." ? "" : `${root}/`}${file}`, query });
    const editor = format === "markdown" ? "vscode.markdown.preview.editor" : "default";
    const group = window.tabGroups.all.find(({ tabs }) => tabs.some(({ input }) => planIn(input)));
    this.changes.fire(plan);
    await commands.executeCommand("vscode.openWith", plan, editor, {
      viewColumn: group?.viewColumn ?? ViewColumn.Beside,
      preview: false,
    });
  }

  private async ask(params: Params): Promise<Answer> {
    const client = await this.getClient();
    return client.sendRequest<Answer>("tfstrata/rollout", { ...params, environment: this.environment.name });
  }

  /** Only the plans in view. A hidden one is refreshed when its tab is shown. */
  private refreshIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      for (const { activeTab } of window.tabGroups.all) {
        const plan = planIn(activeTab?.input);
        if (plan) this.changes.fire(plan);
      }
    }, delay);
  }
}

function planIn(input: unknown): Uri | undefined {
  const isDocument = input instanceof TabInputText || input instanceof TabInputCustom;
  return isDocument && input.uri.scheme === SCHEME ? input.uri : undefined;
}
