/** Finds the orders that the catalog's `ordering` rows ask for and a root lacks. */

import { conditionOf } from "../../catalog/conditions";
import type { Ordering } from "../../catalog/kinds/ordering";
import { firstPathsOf } from "../../catalog/routes";
import type { Node } from "../../graph/graph";
import { isResourceLike, reachedFrom, reaches } from "../../graph/paths";
import { hasAllEdgesUpstream } from "../../graph/syntax-errors";
import { argumentValuesAt } from "../../layers/argument-values";
import { meets } from "../../layers/matching-rows";
import type { Declaration } from "../../module/declaration";
import { perHandle, Table } from "../../query/query";
import { byIdentity } from "../../text/memo";
import { textOf } from "../../text/span";
import type { Root } from "../rule";
import { candidatesAt, hasCandidates, hasEvidence } from "./awaited-candidates";
import { isNeededToPlan } from "./existing-already";
import { isPublicPolicy } from "./policies";
import { commonEnds, type End, endsOf, resourceAt } from "./route-ends";
import { meetByChance } from "./separate-inputs";

export interface MissingOrder {
  readonly ordering: Ordering;
  readonly waiter: Node;
  readonly awaited: Node;
  /** The resource that both belong to, such as their VPC, if this root manages it. */
  readonly shared: Node | undefined;
}

export function* missingOrdersOf(waiter: Node, root: Root): Generator<MissingOrder> {
  for (const ordering of root.catalog.rowsFor("ordering", waiter.type)) yield* missingByRow(root, ordering, waiter);
}

function missingByRow(root: Root, ordering: Ordering, waiter: Node): MissingOrder[] {
  if (waiter.use.downloaded || waiter.declaration.block.broken) return [];
  const missing = missingFor(root, ordering, waiter);
  return ordering.firstUse && missing.length > 0 ? atFirstUse(root, ordering, waiter, missing) : missing;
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
  const { prefix, between, isGlobal, publicPolicy, sharedWhen, unlessAfter = [] } = ordering;
  if (!hasCandidates(root, ordering) || !root.plan.mayHaveInstances(waiter) || !meets(waiter, ordering.when, root))
    return [];
  if (publicPolicy && !isPublicPolicy(waiter, publicPolicy)) return [];
  const own = ordering.routes.map((route, at) =>
    endsOf(root, waiter, route, { prefix: Array.isArray(prefix) ? prefix[at] : prefix, between, isGlobal }),
  );
  const fits = (end: End): boolean => !sharedWhen || meetsAt(root, end, sharedWhen);
  const matches = candidatesAt(root, ordering, own[0] ?? []).flatMap(({ node, ends }): Match[] => {
    const common = ends.map((theirs, at) => commonEnds(own[at] ?? [], theirs ?? []));
    const [first = []] = common;
    const isMatch = common.every((found, at) => !ends[at] || found.length > 0);
    const resources = first.filter((end) => end.type);
    const shared = resources.length > 0 ? resources : first.slice(0, 1);
    return isMatch ? shared.filter(fits).map((end) => ({ node, end, common: end.type ? [end] : first })) : [];
  });

  const met = matches.filter(({ node }) => waitsFor(waiter, node));
  const isMet = (match: Match): boolean => {
    if (!ordering.oneSuffices)
      return waitsFor(waiter, match.node) || met.some((each) => repeats(ordering, each, match));
    if (met.some((each) => ordering.firstUse || overlap(each, match))) return true;
    const shared = resourceAt(root, match.end);
    return !!shared && !!ordering.evidence && hasEvidence(root, shared, ordering.evidence);
  };
  const unmet = matches.filter((match) => !isMet(match));
  const doesTheJob = (node: Node): boolean =>
    node.kind === "resource" &&
    (mayBeAwaited(root, ordering, node) ||
      unlessAfter.some(
        ({ types, when, routes = [] }) =>
          types.includes(node.type) &&
          meets(node, when, root) &&
          routes.every((route, at) => commonEnds(own[at] ?? [], endsOf(root, node, route, { isGlobal })).length > 0),
      ));
  if (unmet.length === 0 || upstreamOf(waiter).some(doesTheJob)) return [];
  const open = unmet.filter(
    ({ node }) =>
      helps(root, ordering, node) &&
      !isNeededToPlan(root, ordering, node) &&
      !waitsFor(node, waiter) &&
      // A block with a syntax error may hold the reference that gives the order, or the opposite one.
      hasAllEdgesUpstream(waiter) &&
      hasAllEdgesUpstream(node) &&
      !meetByChance(root, ordering, waiter, node),
  );
  return (ordering.firstUse && ordering.oneSuffices ? nearest(open, waiter) : open).map(({ node, end }) => ({
    ordering,
    waiter,
    awaited: node,
    shared: resourceAt(root, end),
  }));
}

/** Of a resource out of sight, only what is true without any setting is assumed. */
function meetsAt(root: Root, end: End, conditions: readonly string[]): boolean {
  const resource = resourceAt(root, end);
  return resource ? meets(resource, conditions, root) : conditions.every((each) => conditionOf(each).negated);
}

/** Waiting for it would do some good, which is not so for an access policy that its vault ignores. */
function helps(root: Root, { awaited }: Ordering, node: Node): boolean {
  return awaited
    .filter(({ types }) => types.includes(node.type))
    .some(({ helpsIf = [] }) =>
      helpsIf.every(({ at, when = [] }) =>
        at ? endsOf(root, node, at, {}).every((end) => meetsAt(root, end, when)) : meets(node, when, root),
      ),
    );
}

interface Match {
  readonly node: Node;
  readonly end: End;
  /** Every name under which the two reach that end: its value, and each expression on the way to it. */
  readonly common: readonly End[];
}

function overlap(a: Match, b: Match): boolean {
  return a.common.some((end) => b.common.includes(end));
}

/** Two blocks give the same to the same resource, as two attachments of one policy to one role do. */
function repeats(ordering: Ordering, a: Match, b: Match): boolean {
  if (a.node.type !== b.node.type || a.node.use !== b.node.use || !overlap(a, b)) return false;
  return otherArgumentsBy(ordering)(a.node.declaration) === otherArgumentsBy(ordering)(b.node.declaration);
}

/** The text of all but the argument that ties the block to the waiter. Kept, since every pair of blocks is compared. */
const otherArgumentsBy = byIdentity(({ awaited }: Ordering) =>
  byIdentity(({ type, block }: Declaration): string => {
    const route = awaited.find(({ types }) => types.includes(type))?.routes[0] ?? "";
    const leftOut = ["depends_on", ...firstPathsOf(route)];
    return block.attributes
      .flatMap(({ name, value }) => (leftOut.includes(name) ? [] : `${name} = ${textOf(value)}`))
      .concat(block.blocks.map(textOf))
      .sort()
      .join("\n");
  }),
);

/** One of several that provide the same: that of the waiter's own module, and then the one that is written most alike. */
function nearest(matches: readonly Match[], waiter: Node): Match[] {
  const distanceOf = ({ node: { use } }: Match): number =>
    use === waiter.use ? 0 : waiter.use.prefix.startsWith(use.prefix) ? 1 : 2;
  const kept: Match[] = [];
  for (const match of matches.toSorted((a, b) => distanceOf(a) - distanceOf(b) || b.common.length - a.common.length))
    if (!kept.some((each) => overlap(each, match))) kept.push(match);
  return kept;
}

/**
 * It provides what the row's conditions name, such as an API, or a list out of sight. Its project is not compared, since
 * two that are written differently are often the same.
 */
function mayBeAwaited(root: Root, { firstUse, awaited }: Ordering, node: Node): boolean {
  const mayHold = (condition: string): boolean =>
    meets(node, [condition], root) || argumentValuesAt(node, conditionOf(condition).path, root).includes(undefined);
  return !!firstUse && awaited.some(({ types, when }) => types.includes(node.type) && when?.every(mayHold));
}

function upstreamOf(node: Node): Node[] {
  return [...reachedFrom(node, "waitsFor")];
}

function waitsFor(waiter: Node, awaited: Node): boolean {
  return reachedBy(waiter).get(awaited);
}

const reachedBy = perHandle((waiter: Node) => new Table((awaited: Node) => reaches(waiter, awaited)));
