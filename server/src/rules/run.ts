/** Runs the rules, each for what its scope names. A run is kept until something that it read changes. */
import { bundledCatalog, type Catalog } from "../catalog/catalog";
import type { Node, NodeKind } from "../graph/graph";
import type { Declaration } from "../module/declaration";
import { perHandle, query } from "../query/query";
import type { ModuleUse } from "../resolve/module-use";
import { byIdentity, cached } from "../text/memo";
import { isVarying } from "../values/domain/budget";
import { rules } from "./index";
import type { BlockRule, Report, Root, Rule } from "./rule";

export interface Run {
  readonly reports: readonly { readonly rule: Rule; readonly report: Report }[];
  /** A rule that throws loses its own reports here, and nothing else. */
  readonly failures: readonly { readonly rule: Rule; readonly error: unknown }[];
  /** The rules that read what differs between the root's environments, and so have to run in each. */
  readonly varying: readonly Rule[];
}

export const NOTHING: Run = { reports: [], failures: [], varying: [] };

const blockRules = rules.filter((rule) => rule.scope === "block");
const moduleRules = rules.filter((rule) => rule.scope === "module");
const rootRules = rules.filter((rule) => rule.scope === "root");

let checks = 0;

/** How often a rule has run so far. Tests and the benchmark tell by it what an edit has cost. */
export function checkCount(): number {
  return checks;
}

/** Here and below, `only` is what the run for all environments has left to each. */
export function runOnBlock(node: Node, root: Root, only?: readonly Rule[]): Run {
  if (only) return runsUnder(root).onBlockWith(only)(node);
  return rulesFor(node, root.catalog).length === 0 ? NOTHING : runsUnder(root).onBlock(node);
}

export function runOnModule(use: ModuleUse, root: Root, only: readonly Rule[] = moduleRules): Run {
  return joined(only.map((rule) => runsUnder(root).onModule.get(rule)?.(use) ?? NOTHING));
}

export function runOnRoot(root: Root, only: readonly Rule[] = rootRules): Run {
  return joined(only.map((rule) => runsOnRoot.get(rule)?.(root) ?? NOTHING));
}

function byRule<Kind extends Rule, Made>(some: readonly Kind[], make: (rule: Kind) => Made): Map<Rule, Made> {
  return new Map(some.map((rule) => [rule, make(rule)]));
}

const runsUnder = perHandle((root: Root) => {
  const byRules = new Map<string, (node: Node) => Run>();
  return {
    onBlock: query((node: Node) => run(rulesFor(node, root.catalog), (rule) => rule.check(node, root))),
    /** One result for the whole list, since one for each rule and environment would take megabytes in a large root. */
    onBlockWith: (only: readonly Rule[]): ((node: Node) => Run) =>
      cached(byRules, only.map((rule) => rules.indexOf(rule)).join(), () => {
        const some = only.filter((rule) => rule.scope === "block");
        return query((node: Node) => run(some, (rule) => rule.check(node, root)));
      }),
    onModule: byRule(moduleRules, (rule) => query((use: ModuleUse) => run([rule], () => rule.check(use, root)))),
  };
});

const runsOnRoot = byRule(rootRules, (rule) => query((root: Root) => run([rule], () => rule.check(root))));

const rulesByKind = byIdentity((_declaration: Declaration): Partial<Record<NodeKind, BlockRule[]>> => ({}));

function rulesFor({ declaration, kind }: Node, catalog: Catalog): readonly BlockRule[] {
  if (catalog !== bundledCatalog) return blockRules.filter((rule) => rule.appliesTo(declaration, kind, catalog));
  const known = rulesByKind(declaration);
  known[kind] ??= blockRules.filter((rule) => rule.appliesTo(declaration, kind, catalog));
  return known[kind];
}

function run<Kind extends Rule>(some: readonly Kind[], check: (rule: Kind) => Iterable<Report>): Run {
  const reports: Run["reports"][number][] = [];
  const failures: Run["failures"][number][] = [];
  const varying: Rule[] = [];
  for (const rule of some) {
    checks++;
    try {
      for (const report of [...check(rule)]) reports.push({ rule, report });
    } catch (error) {
      if (isVarying(error)) varying.push(rule);
      else failures.push({ rule, error });
    }
  }
  return reports.length + failures.length + varying.length > 0 ? { reports, failures, varying } : NOTHING;
}

function joined(runs: readonly Run[]): Run {
  if (runs.every((each) => each === NOTHING)) return NOTHING;
  return {
    reports: runs.flatMap(({ reports }) => reports),
    failures: runs.flatMap(({ failures }) => failures),
    varying: runs.flatMap(({ varying }) => varying),
  };
}
