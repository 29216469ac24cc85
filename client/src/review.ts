/**
 * Fixes that need review. The server marks their edits `needsConfirmation`. VS Code would open its preview with every
 * change unticked and without the reason: "Apply" then does nothing, and ticking only some breaks the configuration.
 * So such a fix becomes a command, which shows the reason and the changes, to be applied whole or not at all.
 */
import {
  type CodeAction,
  CodeActionRequest,
  CodeActionResolveRequest,
  type Middleware,
} from "vscode-languageclient/node";
import type { Proposal } from "../../server/src/lsp/refactor-protocol";

export const previewCommand = "tfstrata.previewFix";

export const previewBeforeApplying: Middleware = {
  async sendRequest(type, params, token, next) {
    const result = await next(type, params, token);
    const method = typeof type === "string" ? type : type.method;
    if (result && (method === CodeActionRequest.method || method === CodeActionResolveRequest.method)) {
      for (const action of [result].flat()) moveEditToCommand(action as CodeAction);
    }
    return result;
  },
};

function moveEditToCommand(action: CodeAction): void {
  const { title, edit } = action;
  const annotation = Object.values(edit?.changeAnnotations ?? {}).find(({ needsConfirmation }) => needsConfirmation);
  if (!edit || !annotation) return;
  annotation.needsConfirmation = false;
  const proposal: Proposal = { title, edit, reviews: [annotation.description ?? annotation.label], steps: [] };
  action.command = { title, command: previewCommand, arguments: [proposal] };
  action.edit = undefined;
}
