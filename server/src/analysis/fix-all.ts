/** Applies fixes one round after another to unsaved text, until none is left. It writes nothing. */
import { posix } from "node:path";
import { splicesBetween } from "../edits/apply";
import { type Message, say } from "../messages/say";
import { missingMoved } from "../rules/changes/missing-moved";
import { replacementOrder } from "../rules/changes/replacement-order";
import { SourceFile } from "../syntax/source-file";
import type { Edit, FileChange } from "../text/edit";
import { groupedBy } from "../text/groups";
import type { Source } from "../text/span";
import type { Finding, OfferedFix } from "./finding";
import { digestOfText } from "./reads";
import { changedLineEnds, keepsThePlan, objectionToPlan } from "./self-check";
import type { Workspace } from "./workspace";

/** Each fix removes a finding, so only a faulty one gets here. */
const MAX_FIXES = 20_000;

/** A fix of these rules often brings the next finding to light, so their findings need not become fewer. */
const ONE_AT_A_TIME = [missingMoved.code, replacementOrder.code];

export interface FixRequest {
  /** What is found in the workspace as it now is. */
  findings(): readonly Finding[];
  /** The fix to apply for a finding, if any. */
  pick(finding: Finding): OfferedFix | undefined;
}

interface Picked {
  readonly finding: Finding;
  readonly fix: OfferedFix;
}

interface Batched extends Picked {
  readonly edits: readonly Edit[];
}

export interface Fixed {
  readonly applied: readonly Picked[];
  readonly changes: readonly FileChange[];
  /** What is still found after the changes. */
  readonly left: readonly Left[];
}

export interface Left extends Finding {
  /** Why the fix that was picked for it is not applied. */
  readonly declined: Message | undefined;
}

/**
 * A fix is taken back if it brings a new error, leaves its finding standing, gives a heredoc other line ends, or changes
 * a plan that it claims to keep. The workspace ends as it began.
 */
export function fixAll(workspace: Workspace, request: FixRequest): Fixed {
  const originals = new Map<string, { text: string | undefined; wasOpen: boolean }>();
  const applied: Picked[] = [];
  const declined = new Map<string, Message>();
  /** Two fixes that undo each other would otherwise never end. */
  const earlierTexts = new Set<string>();
  let left: readonly Finding[] = [];
  try {
    for (let before = -1; before < applied.length && applied.length < MAX_FIXES; ) {
      before = applied.length;
      left = request.findings();
      fixIn([...new Set(left.flatMap((each) => (request.pick(each) ? posix.dirname(each.place.path) : [])))]);
    }
    const changes = [...originals].map(([path, { text }]) => {
      const [before, after] = [text ?? "", workspace.text(path) ?? ""];
      return { path, created: text === undefined, before, after, splices: splicesBetween(before, after) };
    });
    return {
      applied,
      left: left.map((each) => ({ ...each, declined: declined.get(identityOf(workspace, each)) })),
      changes: changes.filter(({ before, after }) => before !== after),
    };
  } finally {
    for (const [path, { text, wasOpen }] of originals) workspace.setText(path, wasOpen ? text : undefined);
  }

  /** The fixes of all folders share one analysis, since one root may reach many of them. Where they are taken back, half as many are tried. */
  function fixIn(dirs: readonly string[]): void {
    for (let most = MAX_FIXES; applied.length < MAX_FIXES; ) {
      const batch = batchIn(dirs, most);
      const [first] = batch;
      if (!first) return;
      const objection = applyOrObject(batch);
      if (!objection) {
        applied.push(...batch.map(({ finding, fix }) => ({ finding, fix })));
        most = Math.min(most * 2, MAX_FIXES);
      } else if (batch.length > 1) most = batch.length >> 1;
      else declined.set(identityOf(workspace, first.finding), objection);
    }
  }

  /** Fixes that edit different top-level blocks. */
  function batchIn(dirs: readonly string[], most: number): Batched[] {
    const batch: Batched[] = [];
    const touched = new Map<string, Set<Source>>();
    const isFree = ({ span: { source } }: Edit): boolean => {
      const inFile = touched.get(source.path);
      return (
        !inFile ||
        !(source instanceof SourceFile || inFile.has(source) || inFile.has(workspace.file(source.path) ?? source))
      );
    };
    for (const finding of dirs.flatMap((dir) => workspace.findingsIn(dir))) {
      const fix = batch.length < most ? request.pick(finding) : undefined;
      if (!fix || declined.has(identityOf(workspace, finding))) continue;
      const edits = workspace.editsOfFix(fix);
      if (!edits) declined.set(identityOf(workspace, finding), say("fix-command.uneditable"));
      if (!edits?.every(isFree)) continue;
      for (const { span } of edits)
        touched.set(span.source.path, (touched.get(span.source.path) ?? new Set<Source>()).add(span.source));
      batch.push({ finding, fix, edits });
    }
    return batch;
  }

  /** The fixes that claim to keep the plan are tried alone, since the others may change it. */
  function changeBySafeOnes(batch: readonly Batched[], ofAll: readonly FileChange[]): Message | undefined {
    const safe = batch.filter(({ finding, fix }) => keepsThePlan(finding, fix));
    if (safe.length === 0) return undefined;
    const changes =
      safe.length === batch.length ? ofAll : workspace.parsingChangesOf(safe.flatMap(({ edits }) => edits));
    return changes ? objectionToPlan(workspace, changes) : say("fix-command.unparsed");
  }

  function applyOrObject(batch: readonly Batched[]): Message | undefined {
    const changes = workspace.parsingChangesOf(batch.flatMap(({ edits }) => edits));
    if (!changes) return say("fix-command.unparsed");
    if (changes.every(({ path, after }) => earlierTexts.has(digestOfText(path + after))))
      return say("fix-command.undoes");
    const paths = [...batch.map(({ finding }) => finding.place), ...changes].map(({ path }) => posix.dirname(path));
    const roots = [...new Set([...new Set(paths)].flatMap((dir) => workspace.rootDirsReaching(dir)))];
    const planChange = changeBySafeOnes(batch, changes) ?? changedLineEnds(workspace, roots, changes)[0]?.message;
    if (planChange) return planChange;
    const dirs = [...new Set(roots.flatMap((root) => workspace.dirsUnder(root)))];
    const messages = new Set(batch.map(({ finding }) => finding.message));
    const counts = ({ code, message }: Finding): boolean => !ONE_AT_A_TIME.includes(code) || messages.has(message);
    const tally = (): Tally => ({
      errors: byCode(
        dirs.flatMap((dir) => workspace.everyFindingIn(dir)).filter(({ severity }) => severity === "error"),
      ),
      wanted: byCode(dirs.flatMap((dir) => workspace.findingsIn(dir)).filter(counts)),
    });
    const before = tally();
    for (const { path, created, before: text, after } of changes) {
      if (!originals.has(path))
        originals.set(path, { text: created ? undefined : text, wasOpen: workspace.isOpen(path) });
      workspace.setText(path, after);
    }
    const objection = objectionTo(before, tally(), byCode(batch.map(({ finding }) => finding)));
    for (const { path, created, before: text } of changes)
      if (objection) workspace.setText(path, created ? undefined : text);
      else earlierTexts.add(digestOfText(path + text));
    return objection;
  }
}

type Counts = ReadonlyMap<string, number>;

interface Tally {
  /** Also those that the team has switched off. */
  readonly errors: Counts;
  readonly wanted: Counts;
}

function byCode(findings: readonly Finding[]): Counts {
  return new Map([...groupedBy(findings, ({ code }) => code)].map(([code, { length }]) => [code, length]));
}

function objectionTo(before: Tally, after: Tally, fixed: Counts): Message | undefined {
  const [newError] = [...after.errors].find(([code, count]) => count > (before.errors.get(code) ?? 0)) ?? [];
  if (newError !== undefined) return say("fix-command.new-error", { code: newError });
  const stays = [...fixed].some(
    ([code, count]) => (after.wanted.get(code) ?? 0) + count > (before.wanted.get(code) ?? 0),
  );
  return stays ? say("fix-command.stays") : undefined;
}

/** Other fixes move a finding, but leave its message and the text of its line. */
function identityOf(workspace: Workspace, { code, message, place }: Finding): string {
  return [code, place.path, message, workspace.file(place.path)?.lines.lineText(place.range.start.line).trim()].join(
    "\n",
  );
}
