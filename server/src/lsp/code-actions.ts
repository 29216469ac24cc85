import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  LSPErrorCodes,
  MessageType,
  ResponseError,
  ShowMessageNotification,
} from "vscode-languageserver/node";
import type { Finding } from "../analysis/finding";
import { fixAll } from "../analysis/fix-all";
import { reviewOfFix } from "../analysis/self-check";
import { type IgnoreReach, ignoring, insertedIgnoreComment } from "../features/ignore-comments";
import { refactoringsAt } from "../features/refactorings";
import { removalOf } from "../features/unused/remove";
import { type Message, say } from "../messages/say";
import { syntaxError, unusedIgnore } from "../rules/file-rules";
import type { FileChange, Splice } from "../text/edit";
import type { Position, Range } from "../text/lines";
import { withoutLinks } from "../text/notices";
import { diagnosticOf } from "./diagnostics";
import { cutsFor, REFACTOR_KINDS, refactorActionsAt, runRefactorCommand } from "./refactor";
import { REFACTOR_COMMAND } from "./refactor-protocol";
import type { Handler, Session } from "./session";
import { unusedHintsIn } from "./unused";
import { takesAnnotations, takesFileOperations, workspaceEditOf } from "./workspace-edit";

const FIX_ALL = `${CodeActionKind.SourceFixAll}.tfstrata`;
const NEVER_IGNORED = [syntaxError.code, unusedIgnore.code];
const TELL_REVIEW = "tfstrata.tellReview";

interface Offer {
  readonly id: string;
  readonly action: CodeAction;
}

export const codeActions: Handler = {
  capabilities: {
    codeActionProvider: {
      codeActionKinds: [CodeActionKind.QuickFix, ...Object.values(REFACTOR_KINDS), FIX_ALL],
      resolveProvider: true,
    },
    executeCommandProvider: { commands: [TELL_REVIEW, REFACTOR_COMMAND] },
  },

  register(session) {
    const { connection } = session;
    connection.onCodeAction(async (params, token) => {
      const path = session.pathOf(params.textDocument);
      if (path === undefined) return [];
      await session.publisher.settled(posix.dirname(path));
      return token.isCancellationRequested ? [] : actionsAt(session, path, params);
    });
    connection.onCodeActionResolve((action) => {
      if (!action.data) return action;
      return action.kind === CodeActionKind.QuickFix ? resolved(session, action) : resolvedRefactoring(session, action);
    });
    connection.onExecuteCommand(({ command, arguments: [argument] = [] }) =>
      command === REFACTOR_COMMAND
        ? runRefactorCommand(session, argument)
        : connection.sendNotification(ShowMessageNotification.type, {
            type: MessageType.Warning,
            message: String(argument),
          }),
    );
  },
};

function actionsAt(session: Session, path: string, { range, context: { only } }: CodeActionParams): CodeAction[] {
  const isAskedFor = (kind: string): boolean => only?.some((asked) => `${kind}.`.startsWith(`${asked}.`)) ?? false;
  const isWanted = (kind: string): boolean => only === undefined || isAskedFor(kind);
  const findingsInFile = (): Finding[] =>
    session.workspace.findingsIn(posix.dirname(path)).filter(({ place }) => place.path === path);

  const here = isWanted(CodeActionKind.QuickFix)
    ? findingsInFile().filter(({ place }) => overlap(place.range, range))
    : [];
  const offers = [
    ...here.flatMap((finding) => quickFixesOf(session, finding)),
    ...here.flatMap((finding) => cutsFor(session, finding).map((action) => ({ id: action.title, action }))),
    ...here.flatMap((finding) => waysToIgnore(session, finding)),
    ...(isWanted(CodeActionKind.QuickFix) ? removalsAt(session, path, range) : []),
  ];
  if (isWanted(CodeActionKind.RefactorRewrite)) {
    const offered = offers.map(({ id }) => id);
    offers.push(...refactoringsOf(session, path, range.start).filter(({ id }) => !offered.includes(id)));
  }
  if (Object.values(REFACTOR_KINDS).some(isWanted)) {
    const actions = refactorActionsAt(session, path, range).filter(({ kind = "" }) => isWanted(kind));
    offers.push(...actions.map((action) => ({ id: action.title, action })));
  }
  if (isAskedFor(FIX_ALL)) {
    const { changes } = fixAll(session.workspace, {
      findings: findingsInFile,
      pick: ({ place, fixes }) => (place.path === path ? fixes.find(({ review }) => review === undefined) : undefined),
    });
    session.publisher.changed(undefined);
    if (changes.length > 0)
      offers.push({
        id: FIX_ALL,
        action: actionOf(session, FIX_ALL, { title: say("action.fix-all") }, changes),
      });
  }
  // A cycle is marked once for each of its steps, and each mark offers the same fix.
  return [
    ...new Map(
      offers.map(({ id, action }) => [id + JSON.stringify(action.edit ?? action.data?.splices), action]),
    ).values(),
  ];
}

/** What it takes to find a fix again. */
interface FixData {
  readonly path: string;
  readonly range: Range;
  readonly code: string;
  readonly id: string;
  /** Set for an ignore comment. */
  readonly reach?: IgnoreReach;
  readonly splices: readonly (readonly Splice[])[];
}

/** The self-check analyses the root anew, so an editor that can wait for an edit gets it only once the fix is picked. */
function quickFixesOf(session: Session, finding: Finding): Offer[] {
  const canWait = waitsForEdits(session);
  return finding.fixes.flatMap((fix, index) => {
    const changes = session.workspace.changesOfFix(fix);
    if (!changes || !takesFileOperations(session, changes)) return [];
    const { code, place } = finding;
    const data: FixData = { ...place, code, id: fix.id, splices: changes.map(({ splices }) => splices) };
    const review = canWait ? fix.review : reviewOfFix(session.workspace, finding, fix, changes);
    const kind = CodeActionKind.QuickFix;
    const action = canWait ? { title: fix.title, kind, data } : actionOf(session, kind, { ...fix, review }, changes);
    const isPreferred = index === 0 && !review;
    return { id: fix.id, action: { ...action, diagnostics: [diagnosticOf(session, finding)], isPreferred } };
  });
}

function waitsForEdits({ client }: Session): boolean {
  return client.textDocument?.codeAction?.resolveSupport?.properties.includes("edit") === true;
}

function removalsAt(session: Session, path: string, range: Range): Offer[] {
  return unusedHintsIn(session, path).flatMap(({ address, diagnostic }) => {
    const removal = overlap(diagnostic.range, range) && removalOf(session.workspace, posix.dirname(path), address);
    if (!removal) return [];
    const action = actionOf(session, CodeActionKind.QuickFix, removal, removal.changes);
    return { id: `remove:${address}`, action: { ...action, diagnostics: [diagnostic], isPreferred: !removal.review } };
  });
}

function resolved(session: Session, action: CodeAction): CodeAction {
  const { workspace } = session;
  const { path, range, code, id, reach }: FixData = action.data;
  for (const finding of workspace.findingsIn(posix.dirname(path))) {
    const isSame = finding.code === code && isDeepStrictEqual(finding.place, { path, range });
    if (isSame && reach)
      return { ...action, edit: workspaceEditOf(session, ignoring(workspace, code, finding.place, reach)) };
    const fix = isSame ? finding.fixes.find((each) => each.id === id && each.title === action.title) : undefined;
    const changes = fix && workspace.changesOfFix(fix);
    if (!fix || !changes) continue;
    const review = reviewOfFix(workspace, finding, fix, changes);
    return { ...action, ...actionOf(session, CodeActionKind.QuickFix, { ...fix, review }, changes) };
  }
  throw new ResponseError(LSPErrorCodes.RequestFailed, say("refactor.gone"));
}

/** Keeping a large file formatted takes longer than an edit, and editors ask at each move of the cursor. */
function waysToIgnore(session: Session, finding: Finding): Offer[] {
  const { workspace } = session;
  const { code, place } = finding;
  if (NEVER_IGNORED.includes(code)) return [];
  return (["line", "file"] as const).flatMap((reach) => {
    const [edit] = insertedIgnoreComment(workspace, code, place, reach);
    if (!edit) return [];
    const title = say(`action.ignore-${reach}`, { code });
    const kind = CodeActionKind.QuickFix;
    const splices = [[{ start: edit.span.start, end: edit.span.end, text: edit.text }]];
    const data: FixData = { ...place, code, id: "ignore", reach, splices };
    const action = waitsForEdits(session)
      ? { title, kind, data }
      : actionOf(session, kind, { title }, ignoring(workspace, code, place, reach));
    return { id: `ignore-${reach}:${code}`, action: { ...action, diagnostics: [diagnosticOf(session, finding)] } };
  });
}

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

function refactoringsOf(session: Session, path: string, position: Position): Offer[] {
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

function resolvedRefactoring(session: Session, action: CodeAction): CodeAction {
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

/** An editor that cannot ask the user to confirm an edit gets a command, which shows the review note after the edit. */
function actionOf(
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

function overlap(a: Range, b: Range): boolean {
  const isBefore = (x: Position, y: Position): boolean =>
    x.line < y.line || (x.line === y.line && x.character < y.character);
  return !isBefore(a.end, b.start) && !isBefore(b.end, a.start);
}
