/** Holds a root to `catalog/orderings.ts`. */
import { type Awaited, ORDERINGS, type Ordering } from "../../catalog/orderings";
import type { Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import { meets } from "../../layers/holding";
import { isComplete } from "../../module/module";
import { callersOf } from "../../resolve/module-tree";
import { attributeOf } from "../../syntax/query";
import { groupedBy } from "../../text/groups";
import type { Root } from "../rule";
import { isPublicPolicy, textBehind } from "./policies";
import { type End, endsOf, isSameEnd } from "./ties";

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
    for (const waiter of waiters) {
      if (!plan.mayHaveInstances(waiter) || !meets(waiter, ordering.when, root)) continue;
      if (!ordering.publicPolicy || isPublicPolicy(waiter, ordering.publicPolicy))
        yield* missingFor(root, ordering, waiter, candidates);
    }
  }
}

function candidatesFor(root: Root, { evidence }: Ordering, { types, routes, when }: Awaited): Candidate[] {
  return types
    .flatMap((type) => root.graph.resourcesOfType(type))
    .filter((node) => root.plan.mayHaveInstances(node) && meets(node, when, root))
    .filter((node) => evidence?.test(textBehind(node)) ?? true)
    .map((node) => ({
      node,
      ends: routes.map((route, at) =>
        at > 0 && !attributeOf(node.declaration.block, route.split(">")[0] ?? "")
          ? undefined
          : endsOf(root, node, route),
      ),
    }));
}

function missingFor(root: Root, ordering: Ordering, waiter: Node, candidates: readonly Candidate[]): MissingOrder[] {
  const own = ordering.routes.map((route) => endsOf(root, waiter, route, ordering.prefix));
  const ties = candidates.flatMap(({ node, ends }) => {
    const common = ends.map((theirs, at) => own[at]?.filter((end) => theirs?.some((each) => isSameEnd(end, each))));
    const isTied = common.every((found, at) => !ends[at] || (found?.length ?? 0) > 0);
    const resources = common[0]?.filter((end) => end.node) ?? [];
    const shared = resources.length > 0 ? resources : (common[0]?.slice(0, 1) ?? []);
    return isTied ? shared.map((end) => ({ node, end })) : [];
  });
  if (ties.length === 0) return [];

  const upstream = walk(waiter, "waitsFor");
  const open = [...groupedBy(ties, ({ end }) => end.id).values()].flatMap((group) => {
    const shared = group[0]?.end.node;
    const isMet =
      group.some(({ node }) => upstream.has(node)) || (shared && ordering.evidence?.test(textBehind(shared)));
    return ordering.oneSuffices && isMet ? [] : group.filter(({ node }) => !upstream.has(node));
  });
  // Half-typed text may hold the reference that gives the order.
  if (open.length === 0 || ![...upstream.keys()].every(isWhole)) return [];
  const downstream = walk(waiter, "awaitedBy");
  return open
    .filter(({ node }) => !downstream.has(node) && isWhole(node))
    .map(({ node, end }) => ({ ordering, waiter, awaited: node, shared: end.node }));
}

export function isWhole({ declaration, use }: Node): boolean {
  return !declaration.block.broken && isComplete(use.module) && callersOf(use).every(({ call }) => !call.block.broken);
}
