/** Whether a block would still wait for the same resource instances without some edges. */

import type { Edge, Node } from "../../graph/graph";
import { isResourceLike } from "../../graph/paths";
import { isFromImport } from "../../graph/reasons";
import { isCertain } from "../../graph/watch-set";
import { repetitionOf } from "../../module/declaration";
import { isComplete } from "../../module/module";
import { AS_LIST, query } from "../../query/query";
import type { InstanceKey } from "../../resolve/address";
import { isTriggerCondition } from "../../resolve/references";
import type { Expression } from "../../syntax/ast";
import { literalOf, unwrapped } from "../../syntax/query";
import { groupedBy } from "../../text/groups";

/** If at most this many nodes wait for the targets, the search visits only those. */
const FEW_WAITERS = 32;

/**
 * Looks for other ways from `start` to the targets of the `wanted` edges, without using the `dropped` edges. If it
 * reaches all of them, it gives the path to the last.
 */
export function otherPath(start: Node, wanted: readonly Edge[], dropped: ReadonlySet<Edge>): Edge[] | undefined {
  const open = groupedBy(wanted, ({ to }) => to);
  const reachedBy = new Map<Node, Edge | undefined>([[start, undefined]]);
  let within: ReadonlySet<Node> | undefined;
  for (const node of reachedBy.keys()) {
    for (const edge of within?.has(node) === false ? [] : node.waitsFor) {
      const { to } = edge;
      if (dropped.has(edge) || !isPermanent(edge)) continue;
      const left = open.get(to)?.filter((each) => !covers(edge, each));
      if (left?.length === 0) open.delete(to);
      else if (left) open.set(to, left);
      if (open.size === 0) return pathEndingIn(edge, reachedBy);
      if (!reachedBy.has(to) && isCertain(edge)) reachedBy.set(to, edge);
    }
    // Most entries are decided by the block's own edges. For the rest, skip the nodes that cannot lead to a target.
    if (node === start) within = fewWaitersOf([...open.keys()], start);
  }
  return undefined;
}

/** The nodes that wait for some of the targets otherwise than through `start`. Nothing where they are many. */
function fewWaitersOf(targets: readonly Node[], start: Node): Set<Node> | undefined {
  const waiters = new Set(targets);
  for (const node of waiters) {
    if (waiters.size > FEW_WAITERS || node.kind === "provider") return undefined;
    if (node !== start) for (const waiter of waitersOf(node)) waiters.add(waiter);
  }
  return waiters;
}

/**
 * The nodes that wait for a node. Unlike its edges, this list stays equal while their text is edited, so readers need
 * not rerun.
 */
const waitersOf = query((node: Node): readonly Node[] => node.awaitedBy.map(({ from }) => from), {
  ...AS_LIST,
  isEager: true,
});

/**
 * Whether an edge holds in later applies too. An `import` block is deleted once it has run, and an action runs only
 * once.
 */
function isPermanent(edge: Edge): boolean {
  const { kind, reference, from } = edge;
  if (!reference || kind === "depends-on") return true;
  return (
    kind !== "action" &&
    !isTriggerCondition(reference) &&
    (reference.source === from.declaration.block.source || !isFromImport(edge))
  );
}

function pathEndingIn(last: Edge, reachedBy: ReadonlyMap<Node, Edge | undefined>): Edge[] {
  const path: Edge[] = [];
  for (let edge: Edge | undefined = last; edge; edge = reachedBy.get(edge.from)) path.push(edge);
  return path.reverse();
}

/**
 * Follows edges through locals, variables and outputs, and gives those that arrive at a resource or at something that
 * may hide one.
 */
export function edgesToResources(edges: readonly Edge[]): Edge[] {
  const toResources: Edge[] = [];
  const passed = new Set<Node>();
  const queue = [...edges];
  for (const edge of queue) {
    if (!isTransparent(edge.to)) toResources.push(edge);
    else if (!passed.has(edge.to)) {
      passed.add(edge.to);
      for (const next of edge.to.waitsFor) queue.push(next);
    }
  }
  return toResources;
}

/**
 * The node only passes on what it waits for, and all of that is in sight. An output with a precondition does more than
 * that.
 */
function isTransparent(node: Node): boolean {
  const { kind, use, declaration } = node;
  if (isResourceLike(node) || declaration.block.broken) return false;
  if (kind === "variable") return use.caller !== undefined && !use.caller.call.block.broken;
  if (kind === "output") return declaration.block.blocks.length === 0;
  const child = kind === "module-end" ? use.child(declaration.name) : use;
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
