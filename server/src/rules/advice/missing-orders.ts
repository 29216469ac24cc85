/** Finds the orders that the catalog's `ordering` rows ask for and a root lacks. */

import type { Awaited, Ordering } from "../../catalog/kinds/ordering";
import type { Node } from "../../graph/graph";
import { reaches, walk } from "../../graph/paths";
import { meets } from "../../layers/matching-rows";
import { isComplete } from "../../module/module";
import { perHandle, query, sameItems, Table } from "../../query/query";
import { callersOf } from "../../resolve/module-tree";
import type { ModuleUse } from "../../resolve/module-use";
import { attributeOf } from "../../syntax/query";
import { groupedBy } from "../../text/groups";
import type { Root } from "../rule";
import { isPublicPolicy, textBehind } from "./policies";
import { type End, endsOf, isSameEnd, resourceAt } from "./route-ends";

export interface MissingOrder {
  readonly ordering: Ordering;
  readonly waiter: Node;
  readonly awaited: Node;
  /** The resource that both belong to, such as their VPC, if this root manages it. */
  readonly shared: Node | undefined;
}

interface Candidate {
  readonly node: Node;
  /** Where each route of the row ends. Absent for a route whose argument is not set. */
  readonly ends: readonly (readonly End[] | undefined)[];
}

export function* missingOrdersOf(waiter: Node, root: Root): Generator<MissingOrder> {
  if (waiter.use.downloaded || !hasNoSyntaxError(waiter)) return;
  for (const ordering of root.catalog.rowsFor("ordering", waiter.declaration.type)) {
    const candidatesAt = candidatesIn(root).get(ordering);
    if (!candidatesAt || !root.plan.mayHaveInstances(waiter) || !meets(waiter, ordering.when, root)) continue;
    if (!ordering.publicPolicy || isPublicPolicy(waiter, ordering.publicPolicy))
      yield* missingFor(root, ordering, waiter, candidatesAt);
  }
}

/** For each ordering, the resources that it may wait for. Nothing where the root has none. */
const candidatesIn = perHandle((root: Root) => {
  const lists = new Table(
    (ordering: Ordering) => ordering.awaited.flatMap((each) => candidatesFor(root, ordering, each)),
    {
      equals: (a, b) =>
        a.length === b.length && a.every(({ node, ends }, at) => node === b[at]?.node && sameItems(ends, b[at].ends)),
    },
  );
  return new Table((ordering: Ordering) => (lists.get(ordering).length > 0 ? indexOf(lists.get(ordering)) : undefined));
});

function candidatesFor(root: Root, { evidence }: Ordering, { types, routes, when }: Awaited): Candidate[] {
  return types
    .flatMap((type) => root.graph.resourcesOfType(type))
    .filter((node) => root.plan.mayHaveInstances(node) && meets(node, when, root))
    .filter((node) => !evidence || hasEvidence(root, node, evidence))
    .map((node) => ({
      node,
      ends: routes.map((route, at) =>
        at > 0 && !attributeOf(node.declaration.block, route.split(">")[0] ?? "")
          ? undefined
          : endsOf(root, node, route),
      ),
    }));
}

/**
 * Makes a function that finds the candidates whose first route reaches one of the given ends, in their original order.
 */
function indexOf(candidates: readonly Candidate[]): (ends: readonly End[]) => Candidate[] {
  const entries = candidates.flatMap(({ ends }, place) => ends[0]?.map(({ id }) => ({ id, place })) ?? []);
  const byEnd = groupedBy(entries, ({ id }) => id);
  return (ends) => {
    const places = new Set(ends.flatMap(({ id }) => byEnd.get(id)?.map(({ place }) => place) ?? []));
    return [...places].sort((a, b) => a - b).map((place) => candidates[place] as Candidate);
  };
}

function missingFor(
  root: Root,
  ordering: Ordering,
  waiter: Node,
  candidatesAt: ReturnType<typeof indexOf>,
): MissingOrder[] {
  const own = ordering.routes.map((route) => endsOf(root, waiter, route, ordering.prefix));
  const matches = candidatesAt(own[0] ?? []).flatMap(({ node, ends }) => {
    const common = ends.map((theirs, at) => own[at]?.filter((end) => theirs?.some((each) => isSameEnd(end, each))));
    const isMatch = common.every((found, at) => !ends[at] || (found?.length ?? 0) > 0);
    const resources = common[0]?.filter((end) => end.type) ?? [];
    const shared = resources.length > 0 ? resources : (common[0]?.slice(0, 1) ?? []);
    return isMatch ? shared.map((end) => ({ node, end })) : [];
  });

  const open = [...groupedBy(matches, ({ end }) => end.id).values()].flatMap((group) => {
    const unmet = group.filter(({ node }) => !waitsFor(root, waiter, node));
    if (!ordering.oneSuffices) return unmet;
    const shared = unmet.length === group.length && group[0] && resourceAt(root, group[0].end);
    const isMet =
      unmet.length < group.length || (shared && ordering.evidence && hasEvidence(root, shared, ordering.evidence));
    return isMet ? [] : unmet;
  });
  // A block with a syntax error may hold the reference that gives the order.
  if (open.length === 0 || ![...walk(waiter, "waitsFor").keys()].every(hasNoSyntaxError)) return [];
  return open
    .filter(({ node }) => !waitsFor(root, node, waiter) && hasNoSyntaxError(node))
    .map(({ node, end }) => ({ ordering, waiter, awaited: node, shared: resourceAt(root, end) }));
}

function waitsFor({ plan }: Root, waiter: Node, awaited: Node): boolean {
  return plan.memoized(waiter, `waits for ${awaited.address}`, () => reaches(waiter, awaited));
}

function hasEvidence({ plan }: Root, node: Node, evidence: string): boolean {
  return plan.memoized(node, `hasEvidence ${evidence}`, () => new RegExp(evidence).test(textBehind(node)));
}

export function hasNoSyntaxError({ declaration, use }: Node): boolean {
  return !declaration.block.broken && useHasNoSyntaxError(use);
}

const useHasNoSyntaxError = query(
  (use: ModuleUse) => isComplete(use.module) && callersOf(use).every(({ call }) => !call.block.broken),
  { isEager: true },
);
