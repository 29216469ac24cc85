/** The edges of a drawn node, followed to the next drawn nodes. */

import { isOnLoop } from "../graph/cycles";
import type { Edge, Graph, Node } from "../graph/graph";
import { query } from "../query/query";
import { redundantEntriesOf } from "../rules/depends-on/redundancy";
import type { DrawnNodes } from "./drawn-nodes";
import type { LinkKind } from "./picture";

export interface DrawnEdge {
  /** The first edge of the path to `to`. */
  readonly edge: Edge;
  readonly to: Node;
  readonly kind: LinkKind;
  readonly onCycle: boolean;
}

const redundantEdgesIn = query(
  (graph: Graph) =>
    new Set(graph.nodes.flatMap((node) => redundantEntriesOf(graph, node)).flatMap(({ edges }) => edges)),
);

/** At most one edge of each kind to each node. An `implied` edge is left out where the other edges lead there anyway. */
export function drawnEdgesOf(graph: Graph, shown: DrawnNodes, node: Node): DrawnEdge[] {
  const all = allEdgesOf(graph, shown, node);
  const written = all.filter(
    ({ kind, onCycle, to }) => kind !== "implied" && !onCycle && !to.opaque && !shown.isLookup(to),
  );
  const inside = node.kind === "module-end" ? all.filter(({ to }) => to.use.prefix.startsWith(`${node.address}.`)) : [];
  const awaitedInside = new Set(inside.flatMap(({ to }) => allEdgesOf(graph, shown, to).map((drawn) => drawn.to)));
  const passesOn = (other: Node, target: Node): boolean =>
    other !== target && other.waitsFor.some((edge) => !edge.reference && shown.endsOf(edge).includes(target));
  return all.filter(({ kind, onCycle, to }) => {
    if (kind !== "implied" || onCycle) return true;
    return !awaitedInside.has(to) && !written.some((other) => passesOn(other.to, to));
  });
}

function allEdgesOf(graph: Graph, shown: DrawnNodes, node: Node): DrawnEdge[] {
  // A module out of sight is one box, for its start and its end.
  const start = node.opaque ? graph.startAt(node.use, node.declaration.address) : undefined;
  const edges = new Map<string, DrawnEdge>();
  for (const edge of [...node.waitsFor, ...(start?.waitsFor ?? [])]) {
    for (const to of shown.endsOf(edge)) {
      const kind = kindOf(graph, edge, to);
      const onCycle = to === edge.to && isOnLoop(graph, edge);
      const key = `${kind} ${to.address}`;
      if (to !== node && (!edges.has(key) || (onCycle && !edges.get(key)?.onCycle)))
        edges.set(key, { edge, to, kind, onCycle });
    }
  }
  return [...edges.values()];
}

function kindOf(graph: Graph, edge: Edge, to: Node): LinkKind {
  if (!edge.reference || to.kind === "module-start") return "implied";
  if (edge.kind !== "depends-on") return "reference";
  return redundantEdgesIn(graph).has(edge) ? "redundant" : "depends-on";
}
