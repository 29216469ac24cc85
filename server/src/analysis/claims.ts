/** Turns what the rules report into plain data, with lines and columns, that outlives the root. */

import { posix } from "node:path";
import type { Node, Part } from "../graph/graph";
import { say } from "../messages/say";
import { gathered } from "../query/gathered";
import { AS_LIST, perHandle, query } from "../query/query";
import { callersOf, MAX_DECLARATIONS, MAX_DEPTH, type RefusedCall } from "../resolve/module-tree";
import type { Caller, ModuleUse } from "../resolve/module-use";
import { notChecked } from "../rules/file-rules";
import type { Fix, Report, Rule, RuleInfo } from "../rules/rule";
import { NOTHING, type Run, runOnBlock, runOnModule, runOnRoot } from "../rules/run";
import { isJson } from "../text/span";
import { type Failure, type Finding, type FixOrigin, failureOf, type OfferedFix, type Subject } from "./finding";
import type { LoadedRoot } from "./root";
import { reportOnUnreadBase } from "./unread-base";
import { whereItWas } from "./where-it-was";

/** A finding as one use of its module has it. */
export interface Claim extends Finding {
  readonly rootDir: string;
  /** The folder of the file that it marks. */
  readonly dir: string;
  /** The calls that lead to the use, as in `module.app.module.db`. Empty where that tells nothing. */
  readonly caller: string;
  readonly needsEveryUse: boolean;
  readonly mayRepeat: boolean;
  readonly fixes: readonly (OfferedFix & { readonly basis: string | undefined })[];
}

export interface Claims {
  readonly claims: readonly Claim[];
  readonly failures: readonly Failure[];
}

interface Reported {
  readonly rule: RuleInfo & Pick<Rule, "needsEveryUse">;
  readonly report: Report & Pick<Finding, "deleted">;
}

const NO_CLAIMS: Claims = { claims: [], failures: [] };

/** Kept part by part, so that an edit repeats the work only where findings move. */
export const claimsUnder = query((root: LoadedRoot): Claims => {
  const refused = [...root.tree.refused.map(reportOn), ...reportOnUnreadBase(root)].map((report) =>
    claimOf(root, { rule: notChecked, report }, undefined),
  );
  const all = joined([
    { claims: refused, failures: [] },
    ofRoot(root),
    ...ofModules(root).get(),
    ...ofParts(root).get(),
  ]);
  const marked = new Set<string>();
  const isFirst = ({ code, place, caller }: Claim): boolean =>
    marked.size < marked.add(JSON.stringify([code, place, caller])).size;
  return { ...all, claims: all.claims.filter((claim) => !claim.mayRepeat || isFirst(claim)) };
});

/** The fix that a claim offers, as long as the text is the same. */
export function fixAt(root: LoadedRoot, { subject, report, fix }: FixOrigin): Fix | undefined {
  return runFor(root, subject)?.reports[report]?.report.fixes?.[fix];
}

function runFor(root: LoadedRoot, subject: Subject): Run | undefined {
  if (subject.scope === "root") return runOnRoot(root);
  const { graph } = root;
  const use = graph.uses.find(({ prefix }) => prefix === subject.prefix);
  if (!use || subject.scope === "module") return use && runOnModule(use, root);
  const node = subject.isStart ? graph.startAt(use, subject.address) : graph.nodeAt(use, subject.address);
  return node && runOnBlock(node, root);
}

const ofRoot = query((root: LoadedRoot) => claimsOf(root, runOnRoot(root), { scope: "root" }));

const ofModules = perHandle((root: LoadedRoot) => {
  const ofModule = query((use: ModuleUse) =>
    claimsOf(root, runOnModule(use, root), { scope: "module", prefix: use.prefix }),
  );
  return gathered(
    () => root.graph.uses,
    (use) => (root.checksOnly?.some((path) => use.module.paths.includes(path)) === false ? [] : ifAny(ofModule(use))),
  );
});

const ofParts = perHandle((root: LoadedRoot) =>
  gathered(
    () => root.graph.parts,
    (part) => (root.checksOnly?.includes(part.path) === false ? [] : ifAny(claimsOfPart(root, part))),
  ),
);

function ifAny(claims: Claims): Claims[] {
  return claims === NO_CLAIMS ? [] : [claims];
}

const claimsByPart = perHandle((root: LoadedRoot) =>
  query(({ nodes }: Part) => joined(nodes.map((node) => ofBlock(root, node)))),
);

export function claimsOfPart(root: LoadedRoot, part: Part): Claims {
  return claimsByPart(root)(part);
}

function ofBlock(root: LoadedRoot, node: Node): Claims {
  const run = runOnBlock(node, root);
  if (run === NOTHING) return NO_CLAIMS;
  const { use, localAddress: address, kind } = node;
  return claimsOf(root, run, { scope: "block", prefix: use.prefix, address, isStart: kind === "module-start" });
}

function joined(all: readonly Claims[]): Claims {
  const some = all.filter((each) => each !== NO_CLAIMS);
  if (some.length === 0) return NO_CLAIMS;
  return { claims: some.flatMap(({ claims }) => claims), failures: some.flatMap(({ failures }) => failures) };
}

function claimsOf(root: LoadedRoot, run: Run, subject: Subject): Claims {
  if (run === NOTHING) return NO_CLAIMS;
  const failures = run.failures.map(({ rule, error }) => failureOf(root.dir, rule.code, error));
  const claims = run.reports.flatMap(({ rule, report }, index) => {
    try {
      const reported = { rule, report: root.scope.ofBase.get() ? { ...report, ...whereItWas(root, report) } : report };
      const shown = ownDirsOf(root).includes(posix.dirname(reported.report.span.source.path))
        ? reported
        : movedToCall(reported);
      return shown ? claimOf(root, shown, { subject, report: index }) : [];
    } catch (error) {
      failures.push(failureOf(root.dir, rule.code, error));
      return [];
    }
  });
  return { claims, failures };
}

/** The folders of its modules, without those that were downloaded. */
export const ownDirsOf = query(
  ({ graph }: LoadedRoot): readonly string[] => [
    ...new Set(graph.uses.flatMap(({ downloaded, module }) => (downloaded ? [] : module.dir))),
  ],
  AS_LIST,
);

function reportOn({ use, reason }: RefusedCall): Report {
  const { use: caller, call, address } = use.caller as Caller;
  const message = {
    endless: say("calls.endless", { address }),
    "too-deep": say("calls.too-deep", { address, most: MAX_DEPTH }),
    "too-large": say("calls.too-large", { address, most: MAX_DECLARATIONS }),
  }[reason];
  return { use: caller, span: call.block.header, message };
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
      message: say("calls.in-downloaded", { call: report.use.prefix.slice(caller.use.prefix.length, -1), message }),
      severity,
      related: [{ span, message: say("calls.found-here") }, ...related],
    },
  };
}

function claimOf(
  { scope, dir: rootDir }: LoadedRoot,
  { rule, report }: Reported,
  at: Pick<FixOrigin, "subject" | "report"> | undefined,
): Claim {
  const { span, message, use, severity = rule.severity, related = [], fixes = [], mayRepeat = false } = report;
  const dir = posix.dirname(span.source.path);
  const canEdit = fixes.length > 0 && !isJson(span) && scope.whyNotEditable(span.source.path) === undefined;
  return {
    code: rule.code,
    severity,
    message,
    place: scope.placeOf(span),
    deleted: report.deleted,
    related: related.map((note) => ({ message: note.message, place: scope.placeOf(note.span) })),
    fixes:
      at && canEdit
        ? fixes.map(({ id, title, review, isChoice, basis }, fix) => ({
            id,
            title,
            review,
            isChoice,
            basis,
            origin: { rootDir, ...at, fix },
          }))
        : [],
    rootDir,
    dir,
    caller: callerOf(use, dir),
    needsEveryUse: rule.needsEveryUse ?? false,
    mayRepeat,
  };
}

/** A report may mark text in a caller of the use that it holds for. */
function callerOf(use: ModuleUse, dir: string): string {
  const holder = [use, ...callersOf(use).map((caller) => caller.use)].find(({ module }) => module.dir === dir);
  return (holder ?? use).prefix.slice(0, -1);
}
