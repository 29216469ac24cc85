/** The command "Read Provider Schemas": has the server ask Terraform about the providers of the current file's root. */

import { ProgressLocation, type TextDocument, window, workspace } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { SchemasAnswer } from "../../server/src/lsp/schemas-protocol";
import { say } from "../../server/src/messages/say";

export async function readSchemas(client: LanguageClient, document: TextDocument): Promise<void> {
  const uri = client.code2ProtocolConverter.asUri(document.uri);
  const ask = (root?: string): Thenable<SchemasAnswer> =>
    window.withProgress({ location: ProgressLocation.Notification, title: say("schemas.progress") }, () =>
      client.sendRequest<SchemasAnswer>("tfstrata/schemas", { uri, root }),
    );
  let answer = await ask();
  if ("roots" in answer) {
    const items = answer.roots.map((root) => ({ label: workspace.asRelativePath(root), root }));
    const chosen = await window.showQuickPick(items, { title: say("schemas.which-root") });
    if (!chosen) return;
    answer = await ask(chosen.root);
  }
  // A notification makes a link of "[text](command:…)", and the refusal quotes Terraform and its providers.
  if ("refusal" in answer) void window.showWarningMessage(answer.refusal.replaceAll("](", "] ("));
  if ("summary" in answer) void window.showInformationMessage(answer.summary);
}
