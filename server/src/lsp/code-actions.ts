import { posix } from "node:path";
import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  MessageType,
  ShowMessageNotification,
} from "vscode-languageserver/node";
import type { Finding } from "../analysis/finding";
import { fixAll } from "../analysis/fix-all";
import { ignoring } from "../features/ignore-comments";
import { refactoringsAt } from "../features/refactorings";
import { removalOf } from "../features/unused/remove";
import { type Message, say } from "../messages/say";
import { syntaxError, unusedIgnore } from "../rules/file-rules";
import type { FileChange } from "../text/edit";
import type { Position, Range } from "../text/lines";
import { diagnosticOf } from "./diagnostics";
import type { Handler, Session } from "./session";
import { unusedHintsIn } from "./unused";
import { takesAnnotations, workspaceEditOf } from "./workspace-edit";

const FIX_ALL = `${CodeActionKind.SourceFixAll}.tfstrata`;
const NEVER_IGNORED = [syntaxError.code, unusedIgnore.code];
const TELL_REVIEW = "tfstrata.tellReview";

interface Offer {
  readonly id: string;
  readonly action: CodeAction;
}

export const codeActions: Handler = {
  capabilities: {
    codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.RefactorRewrite, FIX_ALL] },
    executeCommandProvider: { commands: [TELL_REVIEW] },
  },

  register(session) {
    const { connection } = session;
    connection.onCodeAction(async (params, token) => {
      const path = session.pathOf(params.textDocument);
      if (path === undefined) return [];
      await session.publisher.settled(posix.dirname(path));
      return token.isCancellationRequested ? [] : actionsAt(session, path, params);
    });
    connection.onExecuteCommand(({ arguments: [review] = [] }) =>
      connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message: String(review) }),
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
    ...here.flatMap((finding) => waysToIgnore(session, finding)),
    ...(isWanted(CodeActionKind.QuickFix) ? removalsAt(session, path, range) : []),
  ];
  if (isWanted(CodeActionKind.RefactorRewrite)) {
    const offered = offers.map(({ id }) => id);
    offers.push(...refactoringsOf(session, path, range.start).filter(({ id }) => !offered.includes(id)));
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
  return [...new Map(offers.map(({ id, action }) => [id + JSON.stringify(action.edit), action])).values()];
}

function quickFixesOf(session: Session, finding: Finding): Offer[] {
  return finding.fixes.flatMap((fix, index) => {
    const changes = session.workspace.changesOfFix(fix);
    if (!changes) return [];
    const action = actionOf(session, CodeActionKind.QuickFix, fix, changes);
    const isPreferred = index === 0 && !fix.review;
    return { id: fix.id, action: { ...action, diagnostics: [diagnosticOf(session, finding)], isPreferred } };
  });
}

function removalsAt(session: Session, path: string, range: Range): Offer[] {
  return unusedHintsIn(session, path).flatMap(({ address, diagnostic }) => {
    const removal = overlap(diagnostic.range, range) && removalOf(session.workspace, posix.dirname(path), address);
    if (!removal) return [];
    const action = actionOf(session, CodeActionKind.QuickFix, removal, removal.changes);
    return { id: `remove:${address}`, action: { ...action, diagnostics: [diagnostic], isPreferred: !removal.review } };
  });
}

function waysToIgnore(session: Session, finding: Finding): Offer[] {
  const { code, place } = finding;
  if (NEVER_IGNORED.includes(code)) return [];
  return (["line", "file"] as const).flatMap((reach) => {
    const changes = ignoring(session.workspace, code, place, reach);
    const title = say(`action.ignore-${reach}`, { code });
    const action = actionOf(session, CodeActionKind.QuickFix, { title }, changes);
    if (changes.length === 0) return [];
    return { id: `ignore-${reach}:${code}`, action: { ...action, diagnostics: [diagnosticOf(session, finding)] } };
  });
}

function refactoringsOf(session: Session, path: string, position: Position): Offer[] {
  const kind = CodeActionKind.RefactorRewrite;
  const showsDisabled = session.client.textDocument?.codeAction?.disabledSupport === true;
  return refactoringsAt(session.workspace, path, position).flatMap((each): Offer[] => {
    const { id, title } = each;
    if ("changes" in each) return [{ id, action: actionOf(session, kind, each, each.changes()) }];
    return showsDisabled ? [{ id, action: { title, kind, disabled: { reason: each.whyNot } } }] : [];
  });
}

/** An editor that cannot ask the user to confirm an edit gets a command, which shows the review note after the edit. */
function actionOf(
  session: Session,
  kind: string,
  { title, review }: { readonly title: Message; readonly review?: Message | undefined },
  changes: readonly FileChange[],
): CodeAction {
  const edit = workspaceEditOf(session, changes, review ? { label: title, description: review } : undefined);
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
