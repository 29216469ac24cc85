/** Holds a root to `catalog/orderings.ts`. */
import { type Awaited, ORDERINGS, type Ordering } from "../../catalog/orderings";
import type { Graph, Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import { reaches } from "../../graph/ranks";
import { meets } from "../../layers/holding";
import { isComplete } from "../../module/module";
import { callersOf } from "../../resolve/module-tree";
import type { ModuleUse } from "../../resolve/module-use";
import { attributeOf } from "../../syntax/query";
import { groupedBy } from "../../text/groups";
import { byIdentity } from "../../text/memo";
import type { Root } from "../rule";
import { isPublicPolicy, textBehind } from "./policies";
import { type End, endsOf, isSameEnd, resourceAt } from "./ties";

export interface MissingOrder {
  readonly ordering: Ordering;
  readonly waiter: Node;
  readonly awaited: Node;
  /** The resource that both are tied to, if this root manages it. */
  readonly shared: Node | undefined;
}

interface Candidate {
  readonly node: Node;
  /** For each route. Nothing where its argument is not set. */
  readonly ends: readonly (readonly End[] | undefined)[];
}

export function* missingOrdersIn(root: Root): Generator<MissingOrder> {
  const { graph, plan } = root;
  for (const ordering of ORDERINGS) {
    const waiters = graph.resourcesOfType(ordering.waiter).filter((node) => !node.use.downloaded && isWhole(node));
    const candidates =
      waiters.length > 0 ? ordering.awaited.flatMap((each) => candidatesFor(root, ordering, each)) : [];
    if (candidates.length === 0) continue;
    const tiedTo = indexOf(candidates);
    for (const waiter of waiters) {
      if (!plan.mayHaveInstances(waiter) || !meets(waiter, ordering.when, root)) continue;
      if (!ordering.publicPolicy || isPublicPolicy(waiter, ordering.publicPolicy))
        yield* missingFor(root, ordering, waiter, tiedTo);
    }
  }
}

function candidatesFor(root: Root, { evidence }: Ordering, { types, routes, when }: Awaited): Candidate[] {
  return types
    .flatMap((type) => root.graph.resourcesOfType(type))
    .filter((node) => root.plan.mayHaveInstances(node) && meets(node, when, root))
    .filter((node) => !evidence || shows(root, node, evidence))
    .map((node) => ({
      node,
      ends: routes.map((route, at) =>
        at > 0 && !attributeOf(node.declaration.block, route.split(">")[0] ?? "")
          ? undefined
          : endsOf(root, node, route),
      ),
    }));
}

/** Gives the candidates whose first route may reach one of some ends, in their own order. */
function indexOf(candidates: readonly Candidate[]): (ends: readonly End[]) => Candidate[] {
  const entries = candidates.flatMap(({ ends }, place) => ends[0]?.map(({ id }) => ({ id, place })) ?? []);
  const byEnd = groupedBy(entries, ({ id }) => id);
  return (ends) => {
    const places = new Set(ends.flatMap(({ id }) => byEnd.get(id)?.map(({ place }) => place) ?? []));
    return [...places].sort((a, b) => a - b).map((place) => candidates[place] as Candidate);
  };
}

function missingFor(root: Root, ordering: Ordering, waiter: Node, tiedTo: ReturnType<typeof indexOf>): MissingOrder[] {
  const own = ordering.routes.map((route) => endsOf(root, waiter, route, ordering.prefix));
  const ties = tiedTo(own[0] ?? []).flatMap(({ node, ends }) => {
    const common = ends.map((theirs, at) => own[at]?.filter((end) => theirs?.some((each) => isSameEnd(end, each))));
    const isTied = common.every((found, at) => !ends[at] || (found?.length ?? 0) > 0);
    const resources = common[0]?.filter((end) => end.type) ?? [];
    const shared = resources.length > 0 ? resources : (common[0]?.slice(0, 1) ?? []);
    return isTied ? shared.map((end) => ({ node, end })) : [];
  });

  const open = [...groupedBy(ties, ({ end }) => end.id).values()].flatMap((group) => {
    const unmet = group.filter(({ node }) => !waitsFor(root, waiter, node));
    if (!ordering.oneSuffices) return unmet;
    const shared = unmet.length === group.length && group[0] && resourceAt(root, group[0].end);
    const isMet =
      unmet.length < group.length || (shared && ordering.evidence && shows(root, shared, ordering.evidence));
    return isMet ? [] : unmet;
  });
  // Half-typed text may hold the reference that gives the order.
  if (open.length === 0 || !(isAllWhole(root.graph) || [...walk(waiter, "waitsFor").keys()].every(isWhole))) return [];
  return open
    .filter(({ node }) => !waitsFor(root, node, waiter) && isWhole(node))
    .map(({ node, end }) => ({ ordering, waiter, awaited: node, shared: resourceAt(root, end) }));
}

function waitsFor({ graph, plan }: Root, waiter: Node, awaited: Node): boolean {
  return plan.recall(waiter, `waits for ${awaited.address}`, () => reaches(graph, waiter, awaited));
}

function shows({ plan }: Root, node: Node, evidence: RegExp): boolean {
  return plan.recall(node, evidence.source, () => evidence.test(textBehind(node)));
}

export function isWhole({ declaration, use }: Node): boolean {
  return !declaration.block.broken && isWholeUse(use);
}

const isWholeUse = byIdentity(
  (use: ModuleUse) => isComplete(use.module) && callersOf(use).every(({ call }) => !call.block.broken),
);

const isAllWhole = byIdentity(({ uses }: Graph) => uses.every(isWholeUse));
