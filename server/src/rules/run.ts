/** Runs the rules, each for what its scope names. A run is kept until something that it read changes. */
import { bundledCatalog, type Catalog } from "../catalog/catalog";
import type { Node, NodeKind } from "../graph/graph";
import type { Declaration } from "../module/declaration";
import { perHandle, query } from "../query/query";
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
  return rulesFor(node, root.catalog).length === 0 ? NOTHING : runsUnder(root).onBlock(node);
}

export function runOnModule(use: ModuleUse, root: Root): Run {
  return joined(runsUnder(root).onModule.map((runOn) => runOn(use)));
}

export function runOnRoot(root: Root): Run {
  return joined(runsOnRoot.map((runOn) => runOn(root)));
}

/** Each node and each use belongs to one root. */
const runsUnder = perHandle((root: Root) => ({
  onBlock: query((node: Node) => run(rulesFor(node, root.catalog), (rule) => rule.check(node, root))),
  onModule: moduleRules.map((rule) => query((use: ModuleUse) => run([rule], () => rule.check(use, root)))),
}));

const runsOnRoot = rootRules.map((rule) => query((root: Root) => run([rule], () => rule.check(root))));

const rulesByKind = byIdentity((_declaration: Declaration): Partial<Record<NodeKind, BlockRule[]>> => ({}));

function rulesFor({ declaration, kind }: Node, catalog: Catalog): readonly BlockRule[] {
  if (catalog !== bundledCatalog) return blockRules.filter((rule) => rule.appliesTo(declaration, kind, catalog));
  const known = rulesByKind(declaration);
  known[kind] ??= blockRules.filter((rule) => rule.appliesTo(declaration, kind, catalog));
  return known[kind];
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
