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
import { say } from "../messages/say";
import { overlap } from "../text/lines";
import { actionOf, TELL_REVIEW } from "./offer";
import { quickFixesOf, removalsAt, resolvedFix, waysToIgnore } from "./quick-fixes";
import { cutsFor, REFACTOR_KINDS, refactorActionsAt, runRefactorCommand } from "./refactor";
import { REFACTOR_COMMAND } from "./refactor-protocol";
import type { Handler, Session } from "./session";
import { refactoringsOf, resolvedRefactoring } from "./small-refactorings";

const FIX_ALL = `${CodeActionKind.SourceFixAll}.tfstrata`;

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
      return action.kind === CodeActionKind.QuickFix
        ? resolvedFix(session, action)
        : resolvedRefactoring(session, action);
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
