/** Runs the rules, each for what its scope names. A run is kept until something that it read changes. */
import type { Node, NodeKind } from "../graph/graph";
import type { Declaration } from "../module/declaration";
import { Memo } from "../query/memo";
import { type Handle, perHandle } from "../query/query";
import type { ModuleUse } from "../resolve/module-use";
import { byIdentity } from "../text/memo";
import { rules } from "./index";
import type { BlockRule, Report, Root, Rule } from "./rule";

export interface Run {
  readonly reports: readonly { readonly rule: Rule; readonly report: Report }[];
  /** A rule that throws loses its own reports here, and nothing else. */
  readonly failures: readonly { readonly rule: Rule; readonly error: unknown }[];
}

export const NOTHING: Run = { reports: [], failures: [] };

const blockRules = rules.filter((rule) => rule.scope === "block");
const moduleRules = rules.filter((rule) => rule.scope === "module");
const rootRules = rules.filter((rule) => rule.scope === "root");

let checks = 0;

/** How often a rule has run so far. Tests and the benchmark tell by it what an edit has cost. */
export function checkCount(): number {
  return checks;
}

export function runOnBlock(node: Node, root: Root): Run {
  if (rulesFor(node.declaration, node.kind).length === 0) return NOTHING;
  return kept(node, undefined, () => run(rulesFor(node.declaration, node.kind), (rule) => rule.check(node, root)));
}

export function runOnModule(use: ModuleUse, root: Root): Run {
  const runs = moduleRules.map((rule) => kept(use, rule, () => run([rule], () => rule.check(use, root))));
  return joined(runs);
}

export function runOnRoot(root: Root): Run {
  return joined(rootRules.map((rule) => kept(root, rule, () => run([rule], () => rule.check(root)))));
}

const rulesByKind = byIdentity((_declaration: Declaration): Partial<Record<NodeKind, BlockRule[]>> => ({}));

function rulesFor(declaration: Declaration, kind: NodeKind): readonly BlockRule[] {
  const known = rulesByKind(declaration);
  known[kind] ??= blockRules.filter((rule) => rule.appliesTo(declaration, kind));
  return known[kind];
}

const runsOn = perHandle((_subject: Handle) => new Map<Rule | undefined, Memo<Run>>());

function kept(subject: Handle, rule: Rule | undefined, compute: () => Run): Run {
  const runs = runsOn(subject);
  const memo = runs.get(rule) ?? new Memo(compute);
  runs.set(rule, memo);
  return memo.get();
}

function run<Kind extends Rule>(some: readonly Kind[], check: (rule: Kind) => Iterable<Report>): Run {
  const result = { reports: [] as Run["reports"][number][], failures: [] as Run["failures"][number][] };
  for (const rule of some) {
    checks++;
    try {
      for (const report of [...check(rule)]) result.reports.push({ rule, report });
    } catch (error) {
      result.failures.push({ rule, error });
    }
  }
  return result.reports.length + result.failures.length > 0 ? result : NOTHING;
}

function joined(runs: readonly Run[]): Run {
  if (runs.every((each) => each === NOTHING)) return NOTHING;
  return { reports: runs.flatMap(({ reports }) => reports), failures: runs.flatMap(({ failures }) => failures) };
}
