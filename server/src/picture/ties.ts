/** The edges of a drawn node, followed to the next drawn nodes. */

import { isOnLoop } from "../graph/cycles";
import type { Edge, Graph, Node } from "../graph/graph";
import { query } from "../query/query";
import { redundantEntriesOf } from "../rules/depends-on/entries";
import type { Outline } from "./outline";
import type { LinkKind } from "./picture";

export interface Tie {
  /** The first on the way. */
  readonly edge: Edge;
  readonly to: Node;
  readonly kind: LinkKind;
  readonly onCycle: boolean;
}

const redundantEdgesIn = query(
  (graph: Graph) =>
    new Set(graph.nodes.flatMap((node) => [...redundantEntriesOf(graph, node).keys()]).flatMap(({ edges }) => edges)),
);

/** One of each kind to each node, without those of the structure that other ties imply. */
export function tiesOf(graph: Graph, outline: Outline, node: Node): Tie[] {
  const all = allTiesOf(graph, outline, node);
  const written = all.filter(
    ({ kind, onCycle, to }) => kind !== "implied" && !onCycle && !to.opaque && !outline.isLookup(to),
  );
  const inside = node.kind === "module-end" ? all.filter(({ to }) => to.use.prefix.startsWith(`${node.address}.`)) : [];
  const awaitedInside = new Set(inside.flatMap(({ to }) => allTiesOf(graph, outline, to).map((tie) => tie.to)));
  const passesOn = (other: Node, gate: Node): boolean =>
    other !== gate && other.waitsFor.some((edge) => !edge.reference && outline.endsOf(edge).includes(gate));
  return all.filter(({ kind, onCycle, to }) => {
    if (kind !== "implied" || onCycle) return true;
    return !awaitedInside.has(to) && !written.some((other) => passesOn(other.to, to));
  });
}

function allTiesOf(graph: Graph, outline: Outline, node: Node): Tie[] {
  // A module out of sight is one box, for its start and its end.
  const start = node.opaque ? graph.startAt(node.use, node.declaration.address) : undefined;
  const ties = new Map<string, Tie>();
  for (const edge of [...node.waitsFor, ...(start?.waitsFor ?? [])]) {
    for (const to of outline.endsOf(edge)) {
      const kind = kindOf(graph, edge, to);
      const onCycle = to === edge.to && isOnLoop(graph, edge);
      const key = `${kind} ${to.address}`;
      if (to !== node && (!ties.has(key) || (onCycle && !ties.get(key)?.onCycle)))
        ties.set(key, { edge, to, kind, onCycle });
    }
  }
  return [...ties.values()];
}

function kindOf(graph: Graph, edge: Edge, to: Node): LinkKind {
  if (!edge.reference || to.kind === "module-start") return "implied";
  if (edge.kind !== "depends-on") return "reference";
  return redundantEdgesIn(graph).has(edge) ? "redundant" : "depends-on";
}
