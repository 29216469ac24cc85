/** Finds the orders that the catalog's `ordering` rows ask for and a root lacks. */

import type { Ordering } from "../../catalog/kinds/ordering";
import type { Node } from "../../graph/graph";
import { isResourceLike, reaches, walk } from "../../graph/paths";
import { meets } from "../../layers/matching-rows";
import { isComplete } from "../../module/module";
import { query } from "../../query/query";
import { callersOf } from "../../resolve/module-tree";
import type { ModuleUse } from "../../resolve/module-use";
import { groupedBy } from "../../text/groups";
import type { Root } from "../rule";
import { candidatesIn, hasEvidence } from "./awaited-candidates";
import { isPublicPolicy } from "./policies";
import { commonEnds, type End, endsOf, resourceAt } from "./route-ends";

export interface MissingOrder {
  readonly ordering: Ordering;
  readonly waiter: Node;
  readonly awaited: Node;
  /** The resource that both belong to, such as their VPC, if this root manages it. */
  readonly shared: Node | undefined;
}

export function* missingOrdersOf(waiter: Node, root: Root): Generator<MissingOrder> {
  for (const ordering of root.catalog.rowsFor("ordering", waiter.declaration.type))
    yield* missingByRow(root, ordering, waiter);
}

function missingByRow(root: Root, ordering: Ordering, waiter: Node): MissingOrder[] {
  if (waiter.use.downloaded || !hasNoSyntaxError(waiter)) return [];
  const missing = missingFor(root, ordering, waiter);
  return ordering.firstUse && missing.length > 0 ? atFirstUse(root, ordering, waiter, missing) : missing;
}

/**
 * The resources that one finding stands for. With `firstUse`, those are all of a module that lack the same orders. The
 * first of them gets that list, and the others get an empty one.
 */
export function waitersWith(root: Root, { ordering, waiter }: MissingOrder): Node[] {
  if (!ordering.firstUse) return [waiter];
  const question = `lacks ${JSON.stringify(ordering)}`;
  const lacksOf = (node: Node): string =>
    root.plan.memoized(node, question, () =>
      missingByRow(root, ordering, node)
        .map(({ awaited }) => awaited.address)
        .join(),
    );
  const { type } = waiter.declaration;
  const nodes = (ordering.types.includes(type) ? ordering.types : [type]).flatMap((each) =>
    root.graph.resourcesOfType(each),
  );
  const isAlike = (node: Node): boolean => node.use === waiter.use && lacksOf(node) === lacksOf(waiter);
  return nodes.find(isAlike) === waiter ? nodes.filter(isAlike) : [];
}

/** Leaves the orders that nothing before the waiter needs too. An entry on that earlier resource serves both. */
function atFirstUse(root: Root, ordering: Ordering, waiter: Node, missing: readonly MissingOrder[]): MissingOrder[] {
  const upstream = upstreamOf(waiter);
  const rowsOf = ({ declaration }: Node): Ordering[] =>
    root.catalog.rowsFor("ordering", declaration.type).filter(({ why }) => why === ordering.why);
  const earlier = upstream.filter((node) => isResourceLike(node) && rowsOf(node).length > 0);
  // A module out of sight may provide the same. A data source of such a type shows that it is there already.
  if (upstream.some(({ opaque }) => opaque) || earlier.some(({ kind }) => kind !== "resource")) return [];
  const lacks = (node: Node, awaited: Node): boolean =>
    !node.use.downloaded &&
    rowsOf(node)
      .flatMap((row) => missingFor(root, row, node))
      .some((order) => order.awaited === awaited);
  return missing.filter(({ awaited }) => !earlier.some((node) => lacks(node, awaited)));
}

function missingFor(root: Root, ordering: Ordering, waiter: Node): MissingOrder[] {
  const { prefix, isGlobal, publicPolicy, sharedWhen, unlessAfter = [] } = ordering;
  const candidatesAt = candidatesIn(root).get(ordering);
  if (!candidatesAt || !root.plan.mayHaveInstances(waiter) || !meets(waiter, ordering.when, root)) return [];
  if (publicPolicy && !isPublicPolicy(waiter, publicPolicy)) return [];
  const own = ordering.routes.map((route, at) =>
    endsOf(root, waiter, route, { prefix: Array.isArray(prefix) ? prefix[at] : prefix, isGlobal }),
  );
  const fits = (end: End): boolean => {
    const shared = sharedWhen && resourceAt(root, end);
    return !shared || meets(shared, sharedWhen, root);
  };
  const matches = candidatesAt(own[0] ?? []).flatMap(({ node, ends }) => {
    const common = ends.map((theirs, at) => commonEnds(own[at] ?? [], theirs ?? []));
    const isMatch = common.every((found, at) => !ends[at] || found.length > 0);
    const resources = common[0]?.filter((end) => end.type) ?? [];
    const shared = resources.length > 0 ? resources : (common[0]?.slice(0, 1) ?? []);
    return isMatch ? shared.filter(fits).map((end) => ({ node, end })) : [];
  });

  const open = [...groupedBy(matches, ({ end }) => end.id).values()].flatMap((group) => {
    const unmet = group.filter(({ node }) => !waitsFor(root, waiter, node));
    if (!ordering.oneSuffices) return unmet;
    const shared = unmet.length === group.length && group[0] && resourceAt(root, group[0].end);
    const isMet =
      unmet.length < group.length || (shared && ordering.evidence && hasEvidence(root, shared, ordering.evidence));
    return isMet ? [] : unmet;
  });
  const doesTheJob = (node: Node): boolean =>
    node.kind === "resource" &&
    unlessAfter.some(({ types, when }) => types.includes(node.declaration.type) && meets(node, when, root));
  // A block with a syntax error may hold the reference that gives the order.
  if (open.length === 0 || upstreamOf(waiter).some((node) => !hasNoSyntaxError(node) || doesTheJob(node))) return [];
  return open
    .filter(({ node }) => !waitsFor(root, node, waiter) && hasNoSyntaxError(node))
    .map(({ node, end }) => ({ ordering, waiter, awaited: node, shared: resourceAt(root, end) }));
}

function upstreamOf(node: Node): Node[] {
  return [...walk(node, "waitsFor").keys()];
}

function waitsFor({ plan }: Root, waiter: Node, awaited: Node): boolean {
  return plan.memoized(waiter, `waits for ${awaited.address}`, () => reaches(waiter, awaited));
}

export function hasNoSyntaxError({ declaration, use }: Node): boolean {
  return !declaration.block.broken && useHasNoSyntaxError(use);
}

const useHasNoSyntaxError = query(
  (use: ModuleUse) => isComplete(use.module) && callersOf(use).every(({ call }) => !call.block.broken),
  { isEager: true },
);
