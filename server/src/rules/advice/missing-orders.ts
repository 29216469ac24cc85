/** Finds the orders that the catalog's `ordering` rows ask for and a root lacks. */

import type { Awaited, Ordering } from "../../catalog/kinds/ordering";
import { firstPathsOf } from "../../catalog/routes";
import type { Node } from "../../graph/graph";
import { reaches, walk } from "../../graph/paths";
import { argumentValuesAt } from "../../layers/argument-values";
import { meets } from "../../layers/matching-rows";
import { readsOf } from "../../layers/reads";
import { isComplete } from "../../module/module";
import { perHandle, query, sameItems, Table } from "../../query/query";
import { callersOf } from "../../resolve/module-tree";
import type { ModuleUse } from "../../resolve/module-use";
import { groupedBy } from "../../text/groups";
import type { Root } from "../rule";
import { writtenAt } from "./origins";
import { isPublicPolicy, textBehind } from "./policies";
import { commonEnds, type End, endsOf, resourceAt } from "./route-ends";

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
    const missing = missingFor(root, ordering, waiter);
    yield* ordering.firstUse && missing.length > 0 ? atFirstUse(root, ordering, waiter, missing) : missing;
  }
}

/** Leaves the orders that nothing before the waiter needs too. An entry on that earlier resource serves both. */
function atFirstUse(root: Root, ordering: Ordering, waiter: Node, missing: readonly MissingOrder[]): MissingOrder[] {
  const upstream = upstreamOf(waiter);
  const earlier = upstream.filter(
    ({ kind, declaration }) =>
      (kind === "resource" || kind === "data") && root.catalog.rowsFor("ordering", declaration.type).includes(ordering),
  );
  // A module out of sight may provide the same. A data source of such a type shows that it is there already.
  if (upstream.some(({ opaque }) => opaque) || earlier.some(({ kind }) => kind === "data")) return [];
  const lacks = (node: Node, awaited: Node): boolean =>
    !node.use.downloaded && missingFor(root, ordering, node).some((order) => order.awaited === awaited);
  return missing.filter(({ awaited }) => !earlier.some((node) => lacks(node, awaited)));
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

function candidatesFor(root: Root, ordering: Ordering, { types, routes, when }: Awaited): Candidate[] {
  return types
    .flatMap((type) => root.graph.resourcesOfType(type))
    .filter((node) => root.plan.mayHaveInstances(node) && meets(node, when, root))
    .filter((node) => showsEvidence(root, node, ordering))
    .map((node) => ({
      node,
      ends: routes.map((route, at) => (at > 0 && !isSet(root, node, route) ? undefined : endsOf(root, node, route))),
    }));
}

function isSet(root: Root, node: Node, route: string): boolean {
  return firstPathsOf(route).some(
    (path) => writtenAt(node.declaration.block, path).length > 0 || argumentValuesAt(node, path, root).length > 0,
  );
}

function showsEvidence(root: Root, node: Node, { evidence, evidenceIn }: Ordering): boolean {
  if (!evidence || hasEvidence(root, node, evidence)) return true;
  const isWitness = (source: Node): boolean =>
    !!evidenceIn?.includes(source.declaration.type) && hasEvidence(root, source, evidence);
  return !!evidenceIn && readsOf(node).some(({ source }) => isWitness(source));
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

function missingFor(root: Root, ordering: Ordering, waiter: Node): MissingOrder[] {
  const { prefix, publicPolicy, sharedWhen, unlessAfter = [] } = ordering;
  const candidatesAt = candidatesIn(root).get(ordering);
  if (!candidatesAt || !root.plan.mayHaveInstances(waiter) || !meets(waiter, ordering.when, root)) return [];
  if (publicPolicy && !isPublicPolicy(waiter, publicPolicy)) return [];
  const own = ordering.routes.map((route, at) =>
    endsOf(root, waiter, route, Array.isArray(prefix) ? prefix[at] : prefix),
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
