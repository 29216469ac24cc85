/**
 * Tells the server of each document without unsaved changes, also where no save has made it so: it was opened or
 * reverted. The server cannot tell once the file is gone, and would take the text for a new file's.
 */
import { type Disposable, type TextDocument, workspace } from "vscode";
import { DidSaveTextDocumentNotification, type LanguageClient } from "vscode-languageclient/node";
import { isTerraform } from "./documents";

export function reportIfSaved(client: LanguageClient, document: TextDocument): void {
  if (document.isDirty || !isTerraform(document) || !client.isRunning()) return;
  client
    .sendNotification(
      DidSaveTextDocumentNotification.type,
      client.code2ProtocolConverter.asSaveTextDocumentParams(document),
    )
    .catch((error: unknown) => client.error("Could not report a saved document.", error, false));
}

export function reportReverts(client: LanguageClient): Disposable {
  // An event without changes to the text says that the document has become dirty or clean.
  return workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    if (contentChanges.length === 0) reportIfSaved(client, document);
  });
}
