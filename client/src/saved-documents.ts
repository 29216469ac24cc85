/**
 * Sends `didSave` also for a document that was opened or reverted, and so has no unsaved changes. Otherwise, if its
 * file is then deleted, the server would take the open text for a new, unsaved file.
 */

import { type Disposable, type TextDocument, workspace } from "vscode";
import { DidSaveTextDocumentNotification, type LanguageClient } from "vscode-languageclient/node";
import { say } from "../../server/src/messages/say";
import { isTerraform } from "./documents";

export function reportIfSaved(client: LanguageClient, document: TextDocument): void {
  if (document.isDirty || !isTerraform(document) || !client.isRunning()) return;
  client
    .sendNotification(
      DidSaveTextDocumentNotification.type,
      client.code2ProtocolConverter.asSaveTextDocumentParams(document),
    )
    .catch((error: unknown) => client.error(say("log.save-not-reported"), error, false));
}

export function reportReverts(client: LanguageClient): Disposable {
  // An event without changes to the text says that the document has become dirty or clean.
  return workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    if (contentChanges.length === 0) reportIfSaved(client, document);
  });
}
