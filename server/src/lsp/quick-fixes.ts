/** The code actions for a finding or an unused name: its fixes, and the comments that ignore it. */
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type CodeAction, CodeActionKind, LSPErrorCodes, ResponseError } from "vscode-languageserver/node";
import type { Finding } from "../analysis/finding";
import { reviewOfFix } from "../analysis/self-check";
import { type IgnoreReach, ignoring, insertedIgnoreComment } from "../features/ignore-comments";
import { removalOf } from "../features/unused/remove";
import { say } from "../messages/say";
import { syntaxError, unusedIgnore } from "../rules/file-rules";
import type { Splice } from "../text/edit";
import { overlap, type Range } from "../text/lines";
import { diagnosticOf } from "./diagnostics";
import { actionOf, type Offer, waitsForEdits } from "./offer";
import type { Session } from "./session";
import { unusedHintsIn } from "./unused";
import { takesFileOperations, workspaceEditOf } from "./workspace-edit";

const NEVER_IGNORED = [syntaxError.code, unusedIgnore.code];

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
export function quickFixesOf(session: Session, finding: Finding): Offer[] {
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

export function removalsAt(session: Session, path: string, range: Range): Offer[] {
  return unusedHintsIn(session, path).flatMap(({ address, diagnostic }) => {
    const removal = overlap(diagnostic.range, range) && removalOf(session.workspace, posix.dirname(path), address);
    if (!removal) return [];
    const action = actionOf(session, CodeActionKind.QuickFix, removal, removal.changes);
    return { id: `remove:${address}`, action: { ...action, diagnostics: [diagnostic], isPreferred: !removal.review } };
  });
}

export function resolvedFix(session: Session, action: CodeAction): CodeAction {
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
export function waysToIgnore(session: Session, finding: Finding): Offer[] {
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
