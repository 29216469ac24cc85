/** Applies fixes one round after another to unsaved text, until none is left. It writes nothing. */
import { posix } from "node:path";
import { splicesBetween } from "../edits/apply";
import type { FileChange } from "../text/edit";
import type { Finding, OfferedFix } from "./finding";
import type { Workspace } from "./workspace";

/** Each fix removes a finding, so only a faulty one gets here. */
const MAX_FIXES = 5000;

export interface FixRequest {
  /** What is found in the workspace as it now is. */
  findings(): readonly Finding[];
  /** The fix to apply for a finding, if any. */
  pick(finding: Finding): OfferedFix | undefined;
}

export interface Fixed {
  readonly applied: readonly { readonly finding: Finding; readonly fix: OfferedFix }[];
  readonly changes: readonly FileChange[];
  /** What is still found after the changes. */
  readonly left: readonly Finding[];
}

/** A fix that brings a new error, or leaves its finding standing, is taken back. The workspace ends as it began. */
export function fixAll(workspace: Workspace, request: FixRequest): Fixed {
  const originals = new Map<string, { text: string | undefined; wasOpen: boolean }>();
  const applied: Fixed["applied"][number][] = [];
  const refused = new Set<string>();
  let left: readonly Finding[] = [];
  try {
    for (let progressed = true; progressed && applied.length < MAX_FIXES; ) {
      progressed = false;
      left = request.findings();
      const dirs = new Set(left.flatMap((each) => (request.pick(each) ? posix.dirname(each.place.path) : [])));
      for (const dir of dirs) {
        for (let next = nextIn(dir); next && applied.length < MAX_FIXES; next = nextIn(dir)) {
          if (tryFix(next.finding, next.fix)) {
            applied.push(next);
            progressed = true;
          } else refused.add(identityOf(workspace, next.finding));
        }
      }
    }
    const changes = [...originals].map(([path, { text }]) => {
      const [before, after] = [text ?? "", workspace.text(path) ?? ""];
      return { path, created: text === undefined, before, after, splices: splicesBetween(before, after) };
    });
    return { applied, left, changes: changes.filter(({ before, after }) => before !== after) };
  } finally {
    for (const [path, { text, wasOpen }] of originals) workspace.setText(path, wasOpen ? text : undefined);
  }

  function nextIn(dir: string): Fixed["applied"][number] | undefined {
    for (const finding of workspace.findingsIn(dir)) {
      const fix = request.pick(finding);
      if (fix && !refused.has(identityOf(workspace, finding))) return { finding, fix };
    }
    return undefined;
  }

  function tryFix(finding: Finding, fix: OfferedFix): boolean {
    const changes = workspace.changesOfFix(fix);
    if (!changes) return false;
    const touched = [finding.place, ...changes].map(({ path }) => posix.dirname(path));
    const roots = new Set(touched.flatMap((dir) => workspace.rootDirsReaching(dir)));
    const dirs = [...new Set([...roots].flatMap((root) => workspace.dirsUnder(root)))];
    const tally = (): Tally => ({
      errors: errorsAmong(
        dirs.flatMap((dir) => workspace.everyFindingIn(dir)),
        finding.code,
      ),
      own: dirs.flatMap((dir) => workspace.findingsIn(dir)).filter(({ code }) => code === finding.code).length,
    });
    const before = tally();
    for (const { path, created, before: text, after } of changes) {
      if (!originals.has(path))
        originals.set(path, { text: created ? undefined : text, wasOpen: workspace.isOpen(path) });
      workspace.setText(path, after);
    }
    if (isBetter(before, tally())) return true;
    for (const { path, created, before: text } of changes) workspace.setText(path, created ? undefined : text);
    return false;
  }
}

interface Tally {
  readonly errors: ReadonlyMap<string, number>;
  readonly own: number;
}

function errorsAmong(findings: readonly Finding[], code: string): Tally["errors"] {
  const errors = new Map<string, number>();
  for (const each of findings)
    if (each.severity === "error" && each.code !== code) errors.set(each.code, (errors.get(each.code) ?? 0) + 1);
  return errors;
}

function isBetter(before: Tally, after: Tally): boolean {
  return after.own < before.own && [...after.errors].every(([code, count]) => count <= (before.errors.get(code) ?? 0));
}

/** Other fixes move a finding, but leave its message and the text of its line. */
function identityOf(workspace: Workspace, { code, message, place }: Finding): string {
  return [code, place.path, message, workspace.file(place.path)?.lines.lineText(place.range.start.line).trim()].join(
    "\n",
  );
}
