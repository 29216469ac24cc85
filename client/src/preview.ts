/** Shows a fix or a refactoring as a diff of every file, above what to review, and applies it if the user says so. */

import { commands, Disposable, type Tab, Uri, window, workspace } from "vscode";
import { CreateFile, DeleteFile, type LanguageClient, TextDocumentEdit } from "vscode-languageclient/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Proposal } from "../../server/src/lsp/refactor-protocol";
import { say } from "../../server/src/messages/say";
import { previewCommand } from "./review";
import { REVIEW_VIEW, ReviewView } from "./review-view";

const SCHEME = "tfstrata-preview";

interface Change {
  readonly uri: Uri;
  /** Absent for a new file. */
  readonly before: string | undefined;
  /** Absent for a file that is deleted. */
  readonly after: string | undefined;
}

export function previewFixes(client: LanguageClient): Disposable {
  const texts = new Map<string, string>();
  let pending: { proposal: Proposal; changes: readonly Change[]; label: string } | undefined;
  let previews = 0;
  const notes = new ReviewView();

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
    const diffs = changes.map(({ uri, before, after }) => [
      uri,
      before === undefined ? undefined : stored(uri.path, "before", before),
      after === undefined ? undefined : stored(uri.path, "after", after),
    ]);
    pending = { proposal, changes, label: say("preview.title", { title: proposal.title }) };
    await notes.show(proposal, false);
    await commands.executeCommand("vscode.changes", pending.label, diffs);
    noteActiveTab();
  }

  async function apply(): Promise<void> {
    if (!pending) return;
    const { proposal, changes } = pending;
    await discard();
    const now = await changesOf(client, proposal).catch(() => []);
    const isFresh = changes.every(({ before }, index) => now[index] && now[index].before === before);
    const edit = isFresh && (await client.protocol2CodeConverter.asWorkspaceEdit(proposal.edit));
    // As a refactoring, an edit of several files is saved whole. Half of it on disk would not plan.
    const isApplied = edit && (await workspace.applyEdit(edit, { isRefactoring: true }));
    if (!isApplied) void window.showWarningMessage(say("preview.stale"));
    else if (proposal.steps.length > 0) await notes.show(proposal, true);
  }

  async function discard(): Promise<void> {
    const open = window.tabGroups.all.flatMap(({ tabs }) => tabs).filter(isPreview);
    pending = undefined;
    texts.clear();
    await Promise.all([notes.hide(), window.tabGroups.close(open)]);
  }

  function noteActiveTab(): void {
    const { activeTab } = window.tabGroups.activeTabGroup;
    void commands.executeCommand("setContext", "tfstrata.inPreview", activeTab !== undefined && isPreview(activeTab));
  }

  return Disposable.from(
    workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ query, path }) => texts.get(query + path) ?? "",
    }),
    window.registerWebviewViewProvider(REVIEW_VIEW, notes),
    window.tabGroups.onDidChangeTabs(({ closed }) => {
      if (closed.some(isPreview) && !window.tabGroups.all.some(({ tabs }) => tabs.some(isPreview))) void discard();
      noteActiveTab();
    }),
    window.tabGroups.onDidChangeTabGroups(noteActiveTab),
    commands.registerCommand(previewCommand, preview),
    commands.registerCommand("tfstrata.applyFix", apply),
    commands.registerCommand("tfstrata.discardFix", discard),
  );
}

function changesOf(client: LanguageClient, { edit }: Proposal): Promise<Change[]> {
  const steps = edit.documentChanges ?? [];
  const created = steps.filter(CreateFile.is).map(({ uri }) => uri);
  const presentOf = async (given: string): Promise<Omit<Change, "after">> => {
    const uri = client.protocol2CodeConverter.asUri(given);
    return { uri, before: created.includes(given) ? undefined : (await workspace.openTextDocument(uri)).getText() };
  };
  return Promise.all([
    ...steps.filter(TextDocumentEdit.is).map(async ({ textDocument, edits }) => {
      const { uri, before } = await presentOf(textDocument.uri);
      const plainEdits = edits.filter((each) => "newText" in each);
      return { uri, before, after: TextDocument.applyEdits(TextDocument.create("", "", 0, before ?? ""), plainEdits) };
    }),
    ...steps.filter(DeleteFile.is).map(async ({ uri }) => ({ ...(await presentOf(uri)), after: undefined })),
  ]);
}
