/** The open documents, kept in step with the editor and handed to the workspace. */
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Session } from "./session";

export class Documents {
  private readonly byUri = new Map<string, { path: string; document: TextDocument }>();

  constructor(private readonly session: Session) {
    const { connection, uris } = session;
    connection.onDidOpenTextDocument(({ textDocument: { uri, languageId, version, text } }) => {
      const path = uris.pathOf(uri);
      if (path === undefined) return;
      this.byUri.set(uri, { path, document: TextDocument.create(uri, languageId, version, text) });
      uris.opened(path, uri);
      this.hand(path, text);
    });
    connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
      const open = this.byUri.get(uri);
      if (open) this.hand(open.path, TextDocument.update(open.document, contentChanges, version).getText());
    });
    connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
      const open = this.byUri.get(uri);
      if (!open) return;
      this.byUri.delete(uri);
      uris.closed(open.path);
      this.hand(open.path, undefined);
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

  texts(): [path: string, text: string][] {
    return [...this.byUri.values()].map(({ path, document }) => [path, document.getText()]);
  }

  private hand(path: string, text: string | undefined): void {
    this.session.workspace.setText(path, text);
    this.session.publisher.changed(text === undefined ? undefined : path);
  }
}
