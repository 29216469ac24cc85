/** An order of the nodes that lets a search stop early. */
import { wholeComponentsOf } from "./components";
import type { Graph, Node } from "./graph";

/** A node waits only for nodes of its own or a lower rank, so a search need not go below what it looks for. */
export function ranksOf(graph: Graph): Int32Array {
  return wholeComponentsOf(graph).numberOf;
}

export function reaches(graph: Graph, from: Node, to: Node): boolean {
  const ranks = ranksOf(graph);
  const lowest = ranks[to.index] ?? 0;
  const { starts, others } = graph.sides("waitsFor");
  const passed = new Set([from.index]);
  for (const node of passed) {
    for (const next of others.subarray(starts[node], starts[node + 1])) {
      if (next === to.index) return from !== to;
      if ((ranks[next] ?? 0) >= lowest) passed.add(next);
    }
  }
  return false;
}
