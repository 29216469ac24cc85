import type { CodeAction } from "vscode-languageserver/node";
import { type Message, say } from "../messages/say";
import type { FileChange } from "../text/edit";
import type { Session } from "./session";
import { takesAnnotations, workspaceEditOf } from "./workspace-edit";

export const TELL_REVIEW = "tfstrata.tellReview";

export interface Offer {
  readonly id: string;
  readonly action: CodeAction;
}

export function waitsForEdits({ client }: Session): boolean {
  return client.textDocument?.codeAction?.resolveSupport?.properties.includes("edit") === true;
}

/** An editor that cannot ask the user to confirm an edit gets a command, which shows the review note after the edit. */
export function actionOf(
  session: Session,
  kind: string,
  { title, review }: { readonly title: Message; readonly review?: Message | undefined },
  changes: readonly FileChange[],
): CodeAction {
  const edit = workspaceEditOf(session, changes, {
    review: review ? { label: title, description: review } : undefined,
  });
  const command = review && {
    title: say("action.review-title"),
    command: TELL_REVIEW,
    arguments: [say("action.review", { review })],
  };
  return { title, kind, edit, command: command && !takesAnnotations(session) ? command : undefined };
}
