/** Whether a block would still wait for the same resource instances without some edges. */

import type { Edge, Graph, Node } from "../../graph/graph";
import { isResourceLike } from "../../graph/paths";
import { ranksOf } from "../../graph/ranks";
import { isFromImport } from "../../graph/reasons";
import { isCertain } from "../../graph/watch-set";
import { repetitionOf } from "../../module/declaration";
import { isComplete } from "../../module/module";
import type { InstanceKey } from "../../resolve/address";
import { isTriggerCondition } from "../../resolve/references";
import type { Expression } from "../../syntax/ast";
import { literalOf, unwrapped } from "../../syntax/query";
import { groupedBy } from "../../text/groups";

export class Cover {
  /** The edges to do without. */
  readonly dropped = new Set<Edge>();
  private readonly rankOf: Int32Array;
  private readonly searchOf: Int32Array;
  private readonly reachedBy: (Edge | undefined)[];
  private searches = 0;

  constructor(graph: Graph) {
    const { nodes } = graph;
    this.rankOf = ranksOf(graph);
    this.searchOf = new Int32Array(nodes.length);
    this.reachedBy = new Array(nodes.length);
  }

  /** If other edges from `start` lead to all that the `wanted` edges lead to: the path to the last of them. */
  pathFrom(start: Node, wanted: readonly Edge[]): Edge[] | undefined {
    const open = groupedBy(wanted, ({ to }) => to);
    const lowest = wanted.reduce((rank, { to }) => Math.min(rank, this.rankOf[to.index] ?? 0), Infinity);
    const search = ++this.searches;
    this.searchOf[start.index] = search;
    this.reachedBy[start.index] = undefined;
    const queue = [start];
    for (const node of queue) {
      for (const edge of node.waitsFor) {
        const { to } = edge;
        if ((this.rankOf[to.index] ?? 0) < lowest || !this.holds(edge)) continue;
        const left = open.get(to)?.filter((each) => !covers(edge, each));
        if (left?.length === 0) open.delete(to);
        else if (left) open.set(to, left);
        if (open.size === 0) return this.pathEndingIn(edge);
        if (this.searchOf[to.index] === search || !isCertain(edge)) continue;
        this.searchOf[to.index] = search;
        this.reachedBy[to.index] = edge;
        queue.push(to);
      }
    }
    return undefined;
  }

  /** An import is deleted once it has run, and an action runs only once. */
  private holds(edge: Edge): boolean {
    if (edge.kind === "depends-on") return !this.dropped.has(edge);
    if (edge.reference && isTriggerCondition(edge.reference)) return false;
    return edge.kind !== "action" && (edge.span.source === edge.from.declaration.block.source || !isFromImport(edge));
  }

  private pathEndingIn(last: Edge): Edge[] {
    const path: Edge[] = [];
    for (let edge: Edge | undefined = last; edge; edge = this.reachedBy[edge.from.index]) path.push(edge);
    return path.reverse();
  }
}

/** The edges by which these come to the first resources on their way, or to what may hide some. */
export function frontierOf(edges: readonly Edge[]): Edge[] {
  const frontier: Edge[] = [];
  const passed = new Set<Node>();
  const queue = [...edges];
  for (const edge of queue) {
    if (!isTransparent(edge.to)) frontier.push(edge);
    else if (!passed.has(edge.to)) {
      passed.add(edge.to);
      for (const next of edge.to.waitsFor) queue.push(next);
    }
  }
  return frontier;
}

/** It only passes order on, and all that it waits for is in sight. A condition makes a value a gate. */
function isTransparent(node: Node): boolean {
  const { kind, use, declaration } = node;
  if (isResourceLike(node) || declaration.block.broken) return false;
  if (kind === "variable") return use.caller !== undefined && !use.caller.call.block.broken;
  if (kind === "output") return declaration.block.blocks.length === 0;
  const child = kind === "module-end" ? use.children.get(declaration.name) : use;
  return child !== undefined && isComplete(child.module);
}

function covers(found: Edge, wanted: Edge): boolean {
  const part = partOf(found);
  return part === undefined || part === partOf(wanted);
}

/** The one instance, or the one output of a module out of sight, that an edge waits for. */
function partOf({ to, reference }: Edge): InstanceKey | undefined {
  if (to.opaque) return reference?.member;
  if (!isResourceLike(to) || reference?.key === undefined) return undefined;
  const repetition = repetitionOf(to.declaration);
  return reference.key === 0 && repetition?.name === "count" && isAtMostOne(repetition.value)
    ? undefined
    : reference.key;
}

function isAtMostOne(count: Expression): boolean {
  const inner = unwrapped(count);
  if (inner.kind === "conditional") return isAtMostOne(inner.whenTrue) && isAtMostOne(inner.whenFalse);
  return literalOf(inner) === 0 || literalOf(inner) === 1;
}
