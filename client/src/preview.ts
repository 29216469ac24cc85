/** Shows a fix as a diff of every file, under what to review, and applies it if the user says so. */

import { commands, Disposable, type Tab, Uri, window, workspace } from "vscode";
import { CreateFile, type LanguageClient, TextDocumentEdit } from "vscode-languageclient/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { say } from "../../server/src/messages/say";
import { type Proposal, previewCommand } from "./review";

const SCHEME = "tfstrata-preview";
const LINES_OF_WORDS = /(.{1,48})(?:\s+|$)/g;

interface Change {
  readonly uri: Uri;
  /** Absent for a new file. */
  readonly before: string | undefined;
  readonly after: string;
}

export function previewFixes(client: LanguageClient): Disposable {
  const texts = new Map<string, string>();
  let pending: { proposal: Proposal; changes: readonly Change[]; label: string } | undefined;
  let previews = 0;

  const isPreview = (tab: Tab): boolean => pending !== undefined && tab.label.startsWith(pending.label);

  function stored(path: string, side: string, text: string): Uri {
    const uri = Uri.from({ scheme: SCHEME, path, query: `${side}-${previews}` });
    texts.set(uri.query + uri.path, text);
    return uri;
  }

  async function preview(proposal: Proposal): Promise<void> {
    await discard();
    previews++;
    const changes = await changesOf(client, proposal);
    const note = stored(
      `/${say("preview.note-title")}`,
      "note",
      `${proposal.review.replace(LINES_OF_WORDS, "$1\n")}\n${say("preview.how-to-go-on")}`,
    );
    const diffs = changes.map(({ uri, before, after }) => [
      uri,
      before === undefined ? undefined : stored(uri.path, "before", before),
      stored(uri.path, "after", after),
    ]);
    pending = { proposal, changes, label: say("preview.title", { title: proposal.title }) };
    await commands.executeCommand("vscode.changes", pending.label, [[note, undefined, note], ...diffs]);
    noteActiveTab();
  }

  async function apply(): Promise<void> {
    if (!pending) return;
    const { proposal, changes } = pending;
    await discard();
    const now = await changesOf(client, proposal).catch(() => []);
    const isFresh = changes.every(({ before }, index) => now[index] && now[index].before === before);
    const edit = isFresh && (await client.protocol2CodeConverter.asWorkspaceEdit(proposal.edit));
    if (!edit || !(await workspace.applyEdit(edit))) void window.showWarningMessage(say("preview.stale"));
  }

  async function discard(): Promise<void> {
    const open = window.tabGroups.all.flatMap(({ tabs }) => tabs).filter(isPreview);
    pending = undefined;
    texts.clear();
    await window.tabGroups.close(open);
  }

  function noteActiveTab(): void {
    const { activeTab } = window.tabGroups.activeTabGroup;
    void commands.executeCommand("setContext", "tfstrata.inPreview", activeTab !== undefined && isPreview(activeTab));
  }

  return Disposable.from(
    workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ query, path }) => texts.get(query + path) ?? "",
    }),
    window.tabGroups.onDidChangeTabs(noteActiveTab),
    window.tabGroups.onDidChangeTabGroups(noteActiveTab),
    commands.registerCommand(previewCommand, preview),
    commands.registerCommand("tfstrata.applyFix", apply),
    commands.registerCommand("tfstrata.discardFix", discard),
  );
}

function changesOf(client: LanguageClient, { edit }: Proposal): Promise<Change[]> {
  const steps = edit.documentChanges ?? [];
  const created = steps.filter(CreateFile.is).map(({ uri }) => uri);
  return Promise.all(
    steps.filter(TextDocumentEdit.is).map(async ({ textDocument, edits }) => {
      const uri = client.protocol2CodeConverter.asUri(textDocument.uri);
      const before = created.includes(textDocument.uri) ? undefined : (await workspace.openTextDocument(uri)).getText();
      const plainEdits = edits.filter((each) => "newText" in each);
      return { uri, before, after: TextDocument.applyEdits(TextDocument.create("", "", 0, before ?? ""), plainEdits) };
    }),
  );
}
