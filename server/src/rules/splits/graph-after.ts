/**
 * The graph as it would be after some splits. New resources get no nodes: a wait for one is a wait for all that it
 * reads.
 */
import type { Edge, Node } from "../../graph/graph";
import { contains } from "../../text/span";
import type { Target } from "./move";

export class GraphAfter {
  private readonly moved = new Set<Edge>();
  private readonly added = new Map<Node, Node[]>();

  constructor(targets: readonly Target[]) {
    for (const target of targets) {
      for (const owner of target.owners) {
        const edges = owner.waitsFor.filter((edge) => isMovedBy(target, edge));
        for (const edge of edges) this.moved.add(edge);
        const end = owner.awaitedBy.find(({ kind }) => kind === "module-end")?.from;
        if (end) this.addWait(end, target, owner);
      }
    }
  }

  /** Makes a node wait for the resources that one use of a target gets. */
  addWait(node: Node, target: Target, owner: Node): void {
    this.added.set(node, [...(this.added.get(node) ?? []), ...readBy(target, owner)]);
  }

  /** The starts, and all that they wait for. */
  reachedFrom(starts: readonly Node[]): Set<Node> {
    const reached = new Set(starts);
    for (const node of reached) for (const next of this.awaitedOf(node)) reached.add(next);
    return reached;
  }

  /** Whether a loop remains among these nodes. */
  hasLoopAmong(nodes: ReadonlySet<Node>): boolean {
    const waiters = new Map([...nodes].map((node) => [node, 0]));
    const awaited = (node: Node): Node[] => this.awaitedOf(node).filter((next) => nodes.has(next));
    for (const node of nodes) for (const next of awaited(node)) waiters.set(next, (waiters.get(next) ?? 0) + 1);
    const free = [...nodes].filter((node) => waiters.get(node) === 0);
    for (const node of free) {
      for (const next of awaited(node)) {
        const left = (waiters.get(next) ?? 0) - 1;
        waiters.set(next, left);
        if (left === 0) free.push(next);
      }
    }
    return free.length < nodes.size;
  }

  private awaitedOf(node: Node): Node[] {
    const kept = node.waitsFor.filter((edge) => !this.moved.has(edge));
    return [...kept.map(({ to }) => to), ...(this.added.get(node) ?? [])];
  }
}

export function isMovedBy({ items, declaration }: Target, { from, span }: Edge): boolean {
  return from.declaration === declaration && items.some(({ item }) => contains(item, span));
}

/** What the new resources of one use of a target wait for. */
export function readBy(target: Target, owner: Node): Node[] {
  return [owner, ...owner.waitsFor.filter((edge) => isMovedBy(target, edge)).map(({ to }) => to)];
}
