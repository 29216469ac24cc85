import { type CodeAction, CodeActionKind, LSPErrorCodes, ResponseError } from "vscode-languageserver/node";
import { refactoringsAt } from "../features/refactorings";
import { say } from "../messages/say";
import type { Position } from "../text/lines";
import { withoutLinks } from "../text/notices";
import { actionOf, type Offer, TELL_REVIEW, waitsForEdits } from "./offer";
import type { Session } from "./session";

/** What it takes to find a refactoring again. */
interface RefactoringData {
  readonly path: string;
  readonly position: Position;
  readonly id: string;
  readonly labels: string | undefined;
}

function labelsAt({ workspace }: Session, path: string, position: Position): string | undefined {
  const file = workspace.file(path);
  return file
    ?.blockAt(file.lines.offsetAt(position))
    ?.labels.map(({ name }) => name)
    .join(".");
}

export function refactoringsOf(session: Session, path: string, position: Position): Offer[] {
  const kind = CodeActionKind.RefactorRewrite;
  const showsDisabled = session.client.textDocument?.codeAction?.disabledSupport === true;
  return refactoringsAt(session.workspace, path, position).flatMap((each): Offer[] => {
    const { id, title } = each;
    if ("plan" in each && waitsForEdits(session)) {
      const data: RefactoringData = { path, position, id, labels: labelsAt(session, path, position) };
      return [{ id, action: { title, kind, data } }];
    }
    const planned = "plan" in each ? each.plan() : each;
    if ("changes" in planned) return [{ id, action: actionOf(session, kind, each, planned.changes) }];
    return showsDisabled ? [{ id, action: { title, kind, disabled: { reason: planned.whyNot } } }] : [];
  });
}

export function resolvedRefactoring(session: Session, action: CodeAction): CodeAction {
  const { path, position, id, labels }: RefactoringData = action.data;
  const offered = labelsAt(session, path, position) === labels ? refactoringsAt(session.workspace, path, position) : [];
  const picked = offered.find((each) => each.id === id && each.title === action.title);
  if (!picked) throw new ResponseError(LSPErrorCodes.RequestFailed, say("refactor.gone"));
  const planned = "plan" in picked ? picked.plan() : picked;
  // Some editors do not show the text of a failed request, and some resolve an action that is only pointed at.
  if ("whyNot" in planned)
    return {
      ...action,
      command: { title: action.title, command: TELL_REVIEW, arguments: [withoutLinks(planned.whyNot)] },
    };
  return { ...action, ...actionOf(session, CodeActionKind.RefactorRewrite, picked, planned.changes) };
}
