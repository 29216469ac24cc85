/** Walks over a graph. None recurses, since real chains are deeper than the stack. */
import { EAGER_LIST, query } from "../query/query";
import { groupedBy } from "../text/groups";
import type { Edge, Node } from "./graph";

/** Terraform creates, reads or opens it. The other nodes only pass values and order on. */
export function isResourceLike({ kind }: Node): boolean {
  return kind === "resource" || kind === "data" || kind === "ephemeral";
}

/**
 * Breadth first from `start`, each node once, with the edge that reached it.
 * `follows` picks the edges to take, and `passes` the nodes to go on from.
 */
export function walk(
  start: Node,
  direction: "waitsFor" | "awaitedBy",
  follows: (edge: Edge) => boolean = () => true,
  passes: (node: Node) => boolean = () => true,
): Map<Node, Edge> {
  const reachedBy = new Map<Node, Edge>();
  const queue = [start];
  for (const node of queue) {
    for (const edge of node[direction]) {
      const next = direction === "waitsFor" ? edge.to : edge.from;
      if (next === start || reachedBy.has(next) || !follows(edge)) continue;
      reachedBy.set(next, edge);
      if (passes(next)) queue.push(next);
    }
  }
  return reachedBy;
}

/** Each edit to a block gives its edges new spans. These stay the same, and so disturb nobody who walked through it. */
const NEIGHBOURS = {
  waitsFor: query((node: Node): readonly Node[] => node.waitsFor.map(({ to }) => to), EAGER_LIST),
  awaitedBy: query((node: Node): readonly Node[] => node.awaitedBy.map(({ from }) => from), EAGER_LIST),
};

export const waitersOf = NEIGHBOURS.awaitedBy;

/** The nodes of a `walk` that takes every edge. A rule that asks this runs again only if the order changes. */
export function reachedFrom(
  start: Node,
  direction: "waitsFor" | "awaitedBy",
  passes: (node: Node) => boolean = () => true,
): Set<Node> {
  const reached = new Set([start]);
  for (const node of reached)
    if (node === start || passes(node)) for (const next of NEIGHBOURS[direction](node)) reached.add(next);
  reached.delete(start);
  return reached;
}

/** Whether `from` waits for `to`, directly or not. */
export function reaches(from: Node, to: Node): boolean {
  const passed = new Set([from]);
  for (const node of passed)
    for (const next of NEIGHBOURS.waitsFor(node)) if (passed.add(next) && next === to) return from !== to;
  return false;
}

/** The edges by which a `waitsFor` walk came to a node, from its start onwards. */
function pathTo(reachedBy: ReadonlyMap<Node, Edge>, node: Node): Edge[] {
  const path: Edge[] = [];
  for (let edge = reachedBy.get(node); edge; edge = reachedBy.get(edge.from)) path.push(edge);
  return path.reverse();
}

/** Why `from` waits for `to`, in the fewest steps. */
export function shortestPath(from: Node, to: Node): Edge[] | undefined {
  const path = pathTo(walk(from, "waitsFor"), to);
  return path.length > 0 ? path : undefined;
}

const SEARCH_BUDGET = 200_000;

/** Among the edges of one cycle. In a vast one, it is the shortest through the first few nodes. */
export function shortestLoop(cycleEdges: readonly Edge[]): Edge[] {
  const leaving = groupedBy(cycleEdges, (edge) => edge.from);
  let best: Edge[] = [];
  let steps = 0;
  for (const start of leaving.keys()) {
    if (best.length > 0 && (best.length <= 2 || steps > SEARCH_BUDGET)) break;
    const reachedBy = new Map<Node, Edge>();
    const queue = [start];
    for (const node of queue) {
      const edges = leaving.get(node) ?? [];
      steps += edges.length;
      const closing = edges.find(({ to }) => to === start);
      if (closing) {
        const loop = [...pathTo(reachedBy, node), closing];
        if (best.length === 0 || loop.length < best.length) best = loop;
        break;
      }
      for (const edge of edges) {
        if (reachedBy.has(edge.to)) continue;
        reachedBy.set(edge.to, edge);
        queue.push(edge.to);
      }
    }
  }
  return best;
}
