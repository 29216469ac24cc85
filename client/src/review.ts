/**
 * Fixes that need review. The server marks their edits `needsConfirmation`. VS Code would open its preview with every
 * change unticked and without the reason: "Apply" then does nothing, and ticking only some breaks the configuration.
 * So such a fix is applied whole, as one undoable edit, and a notification says what to review.
 */
import { window } from "vscode";
import {
  type CodeAction,
  CodeActionRequest,
  CodeActionResolveRequest,
  type Middleware,
} from "vscode-languageclient/node";

export const reviewCommand = "tfstrata.showReview";

export const reviewAfterApplying: Middleware = {
  async sendRequest(type, params, token, next) {
    const result = await next(type, params, token);
    const method = typeof type === "string" ? type : type.method;
    if (result && (method === CodeActionRequest.method || method === CodeActionResolveRequest.method)) {
      for (const action of [result].flat()) moveReviewToCommand(action as CodeAction);
    }
    return result;
  },
};

function moveReviewToCommand(action: CodeAction): void {
  for (const annotation of Object.values(action.edit?.changeAnnotations ?? {})) {
    if (!annotation.needsConfirmation) continue;
    annotation.needsConfirmation = false;
    action.command = {
      title: "Review",
      command: reviewCommand,
      arguments: [annotation.description ?? annotation.label],
    };
  }
}

export function showReview(review: string): void {
  // A notification turns `[text](command:…)` into a link. With a button, it opens unfolded.
  void window.showWarningMessage(`Review this fix before you deploy. ${review.replaceAll("](", "] (")}`, "OK");
}
