/**
 * The open documents, kept in step with the editor and handed to the workspace.
 *
 * An editor may keep a document open, even unseen, after its file is moved or deleted. Such a document is left out
 * unless it holds unsaved changes. The protocol does not say which do, so that is worked out from saves and the disk.
 */
import { TextDocument } from "vscode-languageserver-textdocument";
import { isWithin } from "../text/paths";
import type { SessionContext } from "./context";

interface Open {
  readonly path: string;
  readonly document: TextDocument;
  /** The last text that its file was seen to hold, in the form of `normalized`. */
  savedText: string | undefined;
  isOnDisk: boolean;
  hasUnsavedChanges: boolean;
}

export class Documents {
  private readonly byUri = new Map<string, Open>();

  constructor(private readonly session: SessionContext) {
    const { connection, uris } = session;
    connection.onDidOpenTextDocument(({ textDocument: { uri, languageId, version, text } }) => {
      const path = uris.pathOf(uri);
      if (path === undefined) return;
      const document = TextDocument.create(uri, languageId, version, text);
      const open: Open = { path, document, savedText: undefined, isOnDisk: false, hasUnsavedChanges: true };
      this.byUri.set(uri, open);
      uris.opened(path, uri);
      this.compareWithDisk(open);
      this.passToWorkspace(path, text);
    });
    connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
      const open = this.byUri.get(uri);
      if (!open) return;
      TextDocument.update(open.document, contentChanges, version);
      open.hasUnsavedChanges = !holdsSavedText(open);
      this.passToWorkspace(open.path, textOf(open));
    });
    connection.onDidSaveTextDocument(({ textDocument: { uri } }) => {
      const open = this.byUri.get(uri);
      if (!open) return;
      open.hasUnsavedChanges = false;
      this.refresh(open);
    });
    connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
      const open = this.byUri.get(uri);
      if (!open) return;
      this.byUri.delete(uri);
      uris.closed(open.path);
      this.passToWorkspace(open.path, undefined);
    });
  }

  pathOf(uri: string): string | undefined {
    return this.byUri.get(uri)?.path;
  }

  versionOf(uri: string): number | undefined {
    return this.byUri.get(uri)?.document.version;
  }

  paths(): string[] {
    return [...this.byUri.values()].map(({ path }) => path);
  }

  texts(): [path: string, text: string | undefined][] {
    return [...this.byUri.values()].map((open) => [open.path, textOf(open)]);
  }

  /** Files or folders were created, changed or deleted. */
  changedOnDisk(paths: readonly string[]): void {
    for (const open of this.byUri.values()) if (paths.some((path) => isWithin(path, open.path))) this.refresh(open);
  }

  private refresh(open: Open): void {
    this.compareWithDisk(open);
    const text = textOf(open);
    if (this.session.workspace.isOpen(open.path) !== (text !== undefined)) this.passToWorkspace(open.path, text);
  }

  /** A document that differs from a changed file does not count as unsaved: the editor is about to reload it. */
  private compareWithDisk(open: Open): void {
    const text = this.session.watcher.disk.read(open.path);
    open.isOnDisk = text !== undefined;
    if (typeof text === "string") open.savedText = normalized(text);
    if (holdsSavedText(open)) open.hasUnsavedChanges = false;
  }

  private passToWorkspace(path: string, text: string | undefined): void {
    this.session.workspace.setText(path, text);
    this.session.publisher.changed(text === undefined ? undefined : path);
  }
}

/** Nothing for a document that is left out. */
function textOf({ document, isOnDisk, hasUnsavedChanges }: Open): string | undefined {
  return isOnDisk || hasUnsavedChanges ? document.getText() : undefined;
}

function holdsSavedText({ document, savedText }: Open): boolean {
  return normalized(document.getText()) === savedText;
}

/** As it loads a file, an editor may drop the byte order mark, unify the line endings and end the last line. */
function normalized(text: string): string {
  return text.replaceAll("\r\n", "\n").trim();
}
