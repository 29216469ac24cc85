/** Runs the rules on a root, and turns what they report into plain data that outlives it. */

import { posix } from "node:path";
import { type IgnoreComment, ignoreCommentsIn } from "../features/ignore-comments";
import { callersOf } from "../resolve/module-tree";
import type { ModuleUse } from "../resolve/module-use";
import { notChecked } from "../rules/file-rules";
import { rules } from "../rules/index";
import type { Report, Rule, RuleInfo } from "../rules/rule";
import { groupedBy } from "../text/groups";
import { byIdentity } from "../text/memo";
import { isJson } from "../text/span";
import { type Coverage, coverageOf } from "./coverage";
import type { Failure, Finding, OfferedFix } from "./finding";
import type { LiveRoot } from "./live-root";
import type { Scope } from "./scope";

/** A finding as one use of its module has it. */
export interface Claim extends Finding {
  readonly rootDir: string;
  /** The calls that lead to the use, as in `module.app.module.db`. Empty where that tells nothing. */
  readonly caller: string;
  readonly needsEveryUse: boolean;
  readonly fixes: readonly (OfferedFix & { readonly basis: string | undefined })[];
}

export interface Verdict {
  /** By the folder of the module. Downloaded modules have no entry. */
  readonly modules: ReadonlyMap<string, ModuleVerdict>;
  readonly failures: readonly Failure[];
}

export interface ModuleVerdict {
  readonly uses: number;
  readonly claims: readonly Claim[];
  readonly fileFindings: readonly Finding[];
  readonly comments: readonly IgnoreComment[];
  readonly coverage: Coverage;
  /** Every file under the root was read, and every rule ran. */
  readonly isWhole: boolean;
}

interface Reported {
  readonly rule: RuleInfo & Pick<Rule, "needsEveryUse">;
  readonly report: Report;
}

/** In the same order for the same text, so that a fix can be found again by its number. */
export const reportsOf = byIdentity((root: LiveRoot): { reports: Reported[]; failures: Failure[] } => {
  const reports: Reported[] = root.tree.refused.map(({ use, call, message }) => ({
    rule: notChecked,
    report: { use, span: call.block.header, message },
  }));
  const failures: Failure[] = [];
  for (const rule of rules) {
    try {
      for (const report of [...rule.check(root)]) reports.push({ rule, report });
    } catch (error) {
      failures.push({ rootDir: root.dir, code: rule.code, error });
    }
  }
  return { reports, failures };
});

export function verdictOf(scope: Scope, root: LiveRoot): Verdict {
  const { reports, failures: thrown } = reportsOf(root);
  const failures = [...thrown];
  const own = groupedBy(
    root.graph.uses.filter(({ downloaded }) => !downloaded),
    ({ module }) => module.dir,
  );
  const offering = new Set(reports.flatMap(({ report }) => (report.fixes?.length ? report.span.source.path : [])));
  const editable = new Set([...offering].filter((path) => scope.isEditable(path)));
  const claims = reports.flatMap((reported, index) => {
    try {
      const isOwn = own.has(posix.dirname(reported.report.span.source.path));
      const shown = isOwn ? reported : movedToCall(reported);
      return shown ? claimOf(scope, root.dir, shown, index, editable) : [];
    } catch (error) {
      failures.push({ rootDir: root.dir, code: reported.rule.code, error });
      return [];
    }
  });
  const byDir = groupedBy(claims, ({ place }) => posix.dirname(place.path));
  const isWhole = failures.length === 0 && [...root.fileFindings.values()].every(({ length }) => length === 0);
  const modules = new Map<string, ModuleVerdict>();
  for (const [dir, uses] of own)
    modules.set(dir, {
      uses: uses.length,
      claims: byDir.get(dir) ?? [],
      fileFindings: root.fileFindings.get(dir) ?? [],
      comments: uses[0]?.module.files.flatMap((file) => ignoreCommentsIn(file)) ?? [],
      coverage: coverageOf(scope, root, uses as [ModuleUse]),
      isWhole,
    });
  return { modules, failures };
}

/** Nobody can edit a downloaded module, so only what stops a plan is told, and at the call. */
function movedToCall({ rule, report }: Reported): Reported | undefined {
  const caller = callersOf(report.use).find(({ use }) => !use.downloaded);
  if (!caller || !report.use.downloaded || rule.severity !== "error") return undefined;
  const { span, message, severity, related = [] } = report;
  return {
    rule,
    report: {
      use: caller.use,
      span: caller.call.block.header,
      message: `In the downloaded module ${report.use.prefix.slice(caller.use.prefix.length, -1)}: ${message}`,
      severity,
      related: [{ span, message: "It is found here." }, ...related],
    },
  };
}

function claimOf(
  scope: Scope,
  rootDir: string,
  { rule, report }: Reported,
  index: number,
  editable: ReadonlySet<string>,
): Claim {
  const { span, message, use, severity = rule.severity, related = [], fixes = [] } = report;
  const canEdit = editable.has(span.source.path) && !isJson(span);
  return {
    code: rule.code,
    severity,
    message,
    place: scope.placeOf(span),
    related: related.map((note) => ({ message: note.message, place: scope.placeOf(note.span) })),
    fixes: (canEdit ? fixes : []).map(({ title, review, basis }, fix) => ({
      title,
      review,
      basis,
      origin: { rootDir, report: index, fix },
    })),
    rootDir,
    caller: callerOf(use, posix.dirname(span.source.path)),
    needsEveryUse: rule.needsEveryUse ?? false,
  };
}

/** A report may mark text in a caller of the use that it holds for. */
function callerOf(use: ModuleUse, dir: string): string {
  const holder = [use, ...callersOf(use).map((caller) => caller.use)].find(({ module }) => module.dir === dir);
  return (holder ?? use).prefix.slice(0, -1);
}
