/** The resources of a root that an `ordering` row may wait for, indexed by where their first route ends. */
import type { Awaited, Ordering } from "../../catalog/kinds/ordering";
import { firstPathsOf } from "../../catalog/routes";
import type { Node } from "../../graph/graph";
import { argumentValuesAt } from "../../layers/argument-values";
import { meets } from "../../layers/matching-rows";
import { readsOf } from "../../layers/reads";
import { Memo } from "../../query/memo";
import { perHandle, sameItems, Table } from "../../query/query";
import { groupedBy } from "../../text/groups";
import type { Root } from "../rule";
import { writtenAt } from "./origins";
import { textBehind } from "./policies";
import { type End, endsOf } from "./route-ends";

interface Candidate {
  readonly node: Node;
  /** Where each route of the row ends. Absent for a route whose argument is not set. */
  readonly ends: readonly (readonly End[] | undefined)[];
}

/** `place` is its turn among the candidates of its row. */
type Placed = Candidate & { readonly place: number };

export function hasCandidates(root: Root, ordering: Ordering): boolean {
  return candidatesIn(root).get(ordering).hasAny.get();
}

/** Those whose first route reaches one of the given ends, in their original order. */
export function candidatesAt(root: Root, ordering: Ordering, ends: readonly End[]): Candidate[] {
  const { atEnd } = candidatesIn(root).get(ordering);
  const found = new Map(ends.flatMap(({ id }) => atEnd.get(id)).map((each) => [each.place, each]));
  return [...found.values()].sort((a, b) => a.place - b.place);
}

/**
 * Kept for each end, so that renaming one role does not have all that may wait for some role looked at again.
 * Eager, since an edit to any policy would otherwise disturb them all, and seldom changes a candidate.
 */
const candidatesIn = perHandle(
  (root: Root) =>
    new Table((ordering: Ordering) => {
      const all = new Memo(() => ordering.awaited.flatMap((each) => candidatesFor(root, ordering, each)).map(placed), {
        equals: sameCandidates,
        isEager: true,
      });
      const byEnd = new Memo(() =>
        groupedBy(
          all.get().flatMap((candidate) => candidate.ends[0]?.map(({ id }) => ({ id, candidate })) ?? []),
          ({ id }) => id,
        ),
      );
      const at = (id: string): readonly Placed[] => (byEnd.get().get(id) ?? []).map(({ candidate }) => candidate);
      return {
        hasAny: new Memo(() => all.get().length > 0, { isEager: true }),
        atEnd: new Table(at, { equals: sameCandidates, isEager: true }),
      };
    }),
);

function placed(candidate: Candidate, place: number): Placed {
  return { ...candidate, place };
}

function sameCandidates(a: readonly Placed[], b: readonly Placed[]): boolean {
  return (
    a.length === b.length &&
    a.every(({ node, ends, place }, at) => node === b[at]?.node && place === b[at].place && sameItems(ends, b[at].ends))
  );
}

function candidatesFor(root: Root, ordering: Ordering, { types, routes, when }: Awaited): Candidate[] {
  return types
    .flatMap((type) => root.graph.resourcesOfType(type))
    .filter((node) => root.plan.mayHaveInstances(node) && meets(node, when, root))
    .filter((node) => showsEvidence(root, node, ordering))
    .map((node) => ({
      node,
      ends: routes.map((route, at) =>
        at > 0 && !isSet(root, node, route) ? undefined : endsOf(root, node, route, { isGlobal: ordering.isGlobal }),
      ),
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
    !!evidenceIn?.includes(source.type) && hasEvidence(root, source, evidence);
  return !!evidenceIn && readsOf(node).some(({ source }) => isWitness(source));
}

export function hasEvidence({ plan }: Root, node: Node, evidence: string): boolean {
  return plan.memoized(node, `hasEvidence ${evidence}`, () => new RegExp(evidence).test(textBehind(node)));
}
