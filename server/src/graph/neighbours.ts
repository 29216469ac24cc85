/** The nearest things that a person would name, in either direction: values that only pass order on are skipped. */
import type { Edge, Node } from "./graph";
import { isResourceLike, walk } from "./paths";

export interface Neighbour {
  readonly node: Node;
  /** The first edge on the way to it. */
  readonly by: Edge;
}

/** Resources, data sources and module calls. A call stands for all that waits, or is waited for, inside it. */
export function neighboursOf(start: Node, direction: "waitsFor" | "awaitedBy"): Neighbour[] {
  const isCall = start.kind === "module-end";
  const prefix = isCall ? `${start.address}.` : undefined;
  const isInside = (node: Node): boolean =>
    prefix !== undefined && (node.use.prefix.startsWith(prefix) || isSameCall(node, start));
  const isShown = (node: Node): boolean => !isInside(node) && (isResourceLike(node) || node.kind === "module-end");
  const follows = ({ kind, from }: Edge): boolean =>
    direction === "waitsFor" || kind !== "module-end" || isInside(from) || from.awaitedBy.some(isWritten);

  const origins = [start];
  if (isCall && direction === "awaitedBy")
    origins.push(...start.waitsFor.map(({ to }) => to).filter(({ kind }) => kind === "output"));
  const found = new Map<Node, Neighbour>();
  for (const origin of origins) {
    // An end that is reached from inside its module is no reader: those who name the whole call are.
    const passes = (node: Node): boolean => !isShown(node) || (direction === "awaitedBy" && holds(node, origin));
    const reachedBy = walk(origin, direction, follows, passes);
    for (const [node, last] of reachedBy) {
      if (passes(node) || found.has(node) || node === start) continue;
      found.set(node, { node, by: firstEdge(reachedBy, last, direction) });
    }
  }
  return [...found.values()];
}

function isWritten({ reference }: Edge): boolean {
  return reference !== undefined;
}

function holds(call: Node, node: Node): boolean {
  return call.kind === "module-end" && node.use.prefix.startsWith(`${call.address}.`);
}

function isSameCall(a: Node, b: Node): boolean {
  return a.use === b.use && a.declaration === b.declaration;
}

function firstEdge(reachedBy: ReadonlyMap<Node, Edge>, last: Edge, direction: "waitsFor" | "awaitedBy"): Edge {
  let edge = last;
  for (
    let earlier: Edge | undefined = last;
    earlier;
    earlier = reachedBy.get(direction === "waitsFor" ? edge.from : edge.to)
  )
    edge = earlier;
  return edge;
}
