/**
 * Each node after all that it waits for.
 *
 * A module out of sight may take an input that is made from one of its own outputs, which looks like a loop. Such an
 * input is taken off its call, and given to whatever waits for the whole call.
 */
import type { Edge, Graph, Node } from "../../graph/graph";
import { isCertain } from "../../graph/watch-set";

export interface Sorting {
  readonly sorted: readonly Node[];
  /** A node's edges, with those inputs moved. */
  waitsOf(node: Node): readonly Edge[];
  /** The calls that lost an input. */
  readonly guessed: readonly Node[];
}

/** The graph must have no cycle. */
export function sortingOf({ nodes }: Graph): Sorting {
  const moved = new Map<Node, readonly Edge[]>();
  const waitsOf = (node: Node): readonly Edge[] => moved.get(node) ?? node.waitsFor;
  const guessed = new Set<Node>();
  const sorted = new Set<Node>();
  for (const first of nodes) {
    // Depth first. `next` is the place of the edge that is being followed.
    const path = sorted.has(first) ? [] : [{ node: first, next: 0 }];
    const depthOf = new Map([[first, 0]]);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const to = waitsOf(top.node)[top.next]?.to;
      if (!to) {
        sorted.add(top.node);
        path.pop();
      } else if (sorted.has(to)) top.next++;
      else if (path[depthOf.get(to) ?? -1]?.node !== to) depthOf.set(to, path.push({ node: to, next: 0 }) - 1);
      else {
        const depth = depthOf.get(to) ?? 0;
        const loop = path.slice(depth).flatMap(({ node, next }) => waitsOf(node)[next] ?? []);
        const input = loop.find(({ from, reference }) => from.opaque && reference);
        // With no such input, the loop runs through a moved one, and that is dropped.
        const cut = input ?? loop.find((edge) => !edge.from.waitsFor.includes(edge));
        if (!cut) throw new Error("A graph with a cycle has no order.");
        moved.set(
          cut.from,
          waitsOf(cut.from).filter((edge) => edge !== cut),
        );
        if (input) {
          guessed.add(input.from);
          for (const edge of input.from.awaitedBy.filter(isCertain))
            moved.set(edge.from, [...waitsOf(edge.from), { ...edge, to: input.to }]);
        }
        path.length = depth + loop.indexOf(cut) + 1;
      }
    }
  }
  return { sorted: [...sorted], waitsOf, guessed: [...guessed] };
}
