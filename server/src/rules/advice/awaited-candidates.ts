/** The resources of a root that an `ordering` row may wait for, indexed by where their first route ends. */
import type { Awaited, Ordering } from "../../catalog/kinds/ordering";
import { firstPathsOf } from "../../catalog/routes";
import type { Node } from "../../graph/graph";
import { argumentValuesAt } from "../../layers/argument-values";
import { meets } from "../../layers/matching-rows";
import { readsOf } from "../../layers/reads";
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

/** For each ordering, the resources that it may wait for. Nothing where the root has none. */
export const candidatesIn = perHandle((root: Root) => {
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

export function hasEvidence({ plan }: Root, node: Node, evidence: string): boolean {
  return plan.memoized(node, `hasEvidence ${evidence}`, () => new RegExp(evidence).test(textBehind(node)));
}
