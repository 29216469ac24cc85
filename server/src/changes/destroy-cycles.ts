/** The loops in an apply's order that exist only while something is destroyed. */
import type { Graph } from "../graph/graph";
import { addressOf } from "./address";
import { type ApplyOrder, applyOrderOf, isStep, loopsIn, type Step, type Vertex, type Wait } from "./apply-order";
import type { Change } from "./change";

/** Each wait ends where the next one starts. The first starts at a destruction. */
export type Loop = readonly Wait[];

export interface DestroyCycle {
  readonly loop: Loop;
  /** Those on it, and on the loops that it is onLoops with. */
  readonly changes: readonly Change[];
}

/** Tried for each tangle, to find a short loop. */
const MOST_STARTS = 8;

/** One for each tangle. */
export function destroyCyclesAmong(graph: Graph, changes: readonly Change[]): DestroyCycle[] {
  if (changes.length < 2 || !changes.some(({ action }) => ["destroy", "replace", "forget"].includes(action))) return [];
  const order = applyOrderOf(graph, changes);
  if (!order) return [];
  const { destructions, waitsOf } = order;
  return [...new Set(loopsIn(destructions, waitsOf).values())].flatMap((members) => {
    const starts = members.filter((each) => isStep(each) && each.does === "destroy").slice(0, MOST_STARTS);
    const loops = starts.map((start) => shortestLoop(start, new Set(members), waitsOf)).filter(isInOneModuleInstance);
    const [loop] = loops.sort((a, b) => a.length - b.length);
    return loop ? { loop, changes: [...new Set(members.filter(isStep).flatMap((step) => step.changes))] } : [];
  });
}

export function stepsOn(loop: Loop): Step[] {
  return loop.map(({ from }) => from).filter(isStep);
}

function shortestLoop(start: Vertex, members: ReadonlySet<Vertex>, waitsOf: ApplyOrder["waitsOf"]): Loop {
  const reachedBy = new Map<Vertex, Wait>();
  const queue = [start];
  for (const vertex of queue)
    for (const wait of waitsOf(vertex))
      if (members.has(wait.to) && !reachedBy.has(wait.to)) {
        reachedBy.set(wait.to, wait);
        queue.push(wait.to);
      }
  const loop = [reachedBy.get(start) as Wait];
  while (loop.at(-1)?.from !== start) loop.push(reachedBy.get(loop.at(-1)?.from as Vertex) as Wait);
  return loop.reverse();
}

/** Steps in different instances of one module do not wait for each other. */
function isInOneModuleInstance(loop: Loop): boolean {
  const shared = new Map<string, readonly string[]>();
  for (const { changes } of stepsOn(loop)) {
    const names = changes[0].path.slice(0, -1).map(({ name }) => name);
    for (let depth = 1; depth <= names.length; depth++) {
      const module = names.slice(0, depth).join(".");
      const own = new Set(changes.map(({ path }) => addressOf(path.slice(0, depth))));
      shared.set(
        module,
        (shared.get(module) ?? [...own]).filter((instance) => own.has(instance)),
      );
    }
  }
  return [...shared.values()].every(({ length }) => length > 0);
}
