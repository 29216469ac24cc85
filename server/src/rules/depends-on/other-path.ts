/** Whether a block would still wait for the same resource instances without some edges. */

import type { Node } from "../../graph/graph";
import { isResourceLike, waitersOf } from "../../graph/paths";
import { hasAllEdges } from "../../graph/syntax-errors";
import { query } from "../../query/query";
import { groupedBy } from "../../text/groups";
import { type Step, stepsFrom } from "./steps";

/** If at most this many nodes wait for the targets, the search visits only those. */
const FEW_WAITERS = 32;

/**
 * Looks for other ways from `start` to the targets of the `wanted` steps, without taking the `dropped` ones. If it
 * reaches all of them, it gives the path to the last.
 */
export function otherPath(start: Node, wanted: readonly Step[], dropped: ReadonlySet<Step>): Step[] | undefined {
  const open = groupedBy(wanted, ({ to }) => to);
  const reachedBy = new Map<Node, Step | undefined>([[start, undefined]]);
  let within: ReadonlySet<Node> | undefined;
  for (const node of reachedBy.keys()) {
    for (const step of within?.has(node) === false ? [] : stepsFrom(node)) {
      const { to, part } = step;
      if (!step.isPermanent || dropped.has(step)) continue;
      const left = open.get(to)?.filter((each) => part !== undefined && part !== each.part);
      if (left?.length === 0) open.delete(to);
      else if (left) open.set(to, left);
      if (open.size === 0) return pathEndingIn(step, reachedBy);
      if (step.isCertain && !reachedBy.has(to)) reachedBy.set(to, step);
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

function pathEndingIn(last: Step, reachedBy: ReadonlyMap<Node, Step | undefined>): Step[] {
  const path: Step[] = [];
  for (let step: Step | undefined = last; step; step = reachedBy.get(step.from)) path.push(step);
  return path.reverse();
}

/**
 * Follows steps through locals, variables and outputs, and gives those that arrive at a resource or at something that
 * may hide one.
 */
export function stepsToResources(steps: readonly Step[]): Step[] {
  const toResources: Step[] = [];
  const passed = new Set<Node>();
  const queue = [...steps];
  for (const step of queue) {
    if (isResourceLike(step.to) || !isTransparent(step.to)) toResources.push(step);
    else if (!passed.has(step.to)) {
      passed.add(step.to);
      for (const next of stepsFrom(step.to)) queue.push(next);
    }
  }
  return toResources;
}

/**
 * The node only passes on what it waits for, and all of that is in sight. An output with a precondition does more than
 * that.
 */
const isTransparent = query(
  (node: Node): boolean => {
    const { kind, use, declaration } = node;
    if (kind === "variable" && !use.caller) return false;
    if (kind === "output" && declaration.block.blocks.length > 0) return false;
    return (kind !== "module-end" || use.child(declaration.name) !== undefined) && hasAllEdges(node);
  },
  { isEager: true },
);
