/** Which entries of `depends_on` are redundant. It is judged on steps, so only an edit to the order has it judged again. */

import type { Edge, Graph, Node } from "../../graph/graph";
import { isResourceLike, waitersOf } from "../../graph/paths";
import { watchesFromCall, watchesOf } from "../../graph/watch-set";
import { isComplete } from "../../module/module";
import type { MemoOptions } from "../../query/memo";
import { perHandle, query, sameItems } from "../../query/query";
import { usesWithin } from "../../resolve/module-tree";
import { type Entry, entriesOf, hasDependsOn, nodesInside } from "./entries";
import { otherPath, stepsToResources } from "./other-path";
import { edgeOf, type Step, stepOf } from "./steps";

/** One entry. */
type Steps = readonly Step[];

interface Redundant {
  /** Its place among the entries of its block. */
  readonly at: number;
  readonly steps: Steps;
  /** What gives the same order. */
  readonly path: readonly Step[];
}

/** A `Watch`, with the step of its entry. */
interface Watched {
  readonly entry: Step | undefined;
  readonly members: readonly Node[];
}

export function redundantEntriesOf(graph: Graph, from: Node): Entry[] {
  const entries = entriesOf(graph, from);
  return entries.length > 0
    ? queriesOf(graph)
        .redundant(from)
        .map(({ at }) => entries[at] as Entry)
    : [];
}

/** The redundant entries of a block, each with a path to show. */
export function explainedEntriesOf(graph: Graph, from: Node): [Entry, readonly Edge[]][] {
  const entries = entriesOf(graph, from);
  const explained = redundantEntriesOf(graph, from).length > 0 ? queriesOf(graph).explained(from) : [];
  return explained.map(({ at, path }) => [entries[at] as Entry, path.map(edgeOf)]);
}

const AS_REDUNDANT = comparedBy(({ at, steps, path }: Redundant) => [at, ...steps, ...path]);

const queriesOf = perHandle((graph: Graph) => ({
  entries: query(
    (from: Node): readonly Steps[] => entriesOf(graph, from).map(({ edges }) => edges.map(stepOf)),
    comparedBy((steps: Steps) => steps),
  ),
  watches: query(
    (from: Node) => watchedFrom(graph, from),
    comparedBy(({ entry, members }: Watched) => [entry, ...members]),
  ),
  redundant: query((from: Node) => findRedundant(graph, from), AS_REDUNDANT),
  explained: query((from: Node) => explain(graph, from), AS_REDUNDANT),
}));

/** For a result that is a list, whose items are equal where their parts are. */
function comparedBy<Item>(partsOf: (item: Item) => readonly unknown[]): MemoOptions<readonly Item[]> {
  return {
    equals: (a, b) => a.length === b.length && a.every((item, at) => sameItems(partsOf(item), partsOf(b[at] as Item))),
  };
}

/**
 * Each entry is judged as if those found before it were already removed, so that all can be removed together. For a
 * module call, the entries inside the module are judged first.
 */
function findRedundant(graph: Graph, from: Node): readonly Redundant[] {
  const redundant: Redundant[] = [];
  const dropped = redundantStepsInside(graph, from);
  for (const [at, steps] of [...queriesOf(graph).entries(from).entries()].reverse()) {
    for (const step of steps) dropped.add(step);
    const path = orderWithout(graph, dropped, steps);
    if (path && keepsReads(graph, steps, dropped)) redundant.push({ at, steps, path });
    else for (const step of steps) dropped.delete(step);
  }
  return redundant;
}

function redundantStepsOf(graph: Graph, from: Node): Step[] {
  return queriesOf(graph)
    .redundant(from)
    .flatMap(({ steps }) => steps);
}

function redundantStepsInside(graph: Graph, from: Node): Set<Step> {
  const inside = from.kind === "module-start" ? nodesInside(graph, from) : [];
  return new Set(
    inside.flatMap((node) => (hasDependsOn(node.declaration, node.kind) ? redundantStepsOf(graph, node) : [])),
  );
}

/** Entries count as removed from the last to the first, so no path runs through a redundant one that stands later. */
function explain(graph: Graph, from: Node): readonly Redundant[] {
  const dropped = redundantStepsInside(graph, from);
  const isRemoved = (step: Step): boolean =>
    step.isEntry &&
    step.from !== from &&
    redundantStepsOf(graph, step.from).includes(step) &&
    standsAfter(graph, step.from, from);
  return queriesOf(graph)
    .redundant(from)
    .map((shortest) => {
      for (const step of shortest.steps) dropped.add(step);
      let path: readonly Step[] | undefined = shortest.path;
      for (let removed = path.find(isRemoved); removed; removed = path?.find(isRemoved))
        path = orderWithout(graph, dropped.add(removed), shortest.steps);
      return path ? { ...shortest, path } : shortest;
    });
}

function standsAfter({ parts }: Graph, node: Node, other: Node): boolean {
  const partOf = ({ use, localAddress }: Node): number =>
    parts.findIndex((part) => part.use === use && part.path === use.module.declarations.pathOf(localAddress));
  const nodes = parts[partOf(node)]?.nodes ?? [];
  return (partOf(node) - partOf(other) || nodes.indexOf(node) - nodes.indexOf(other)) > 0;
}

function orderWithout(graph: Graph, dropped: ReadonlySet<Step>, steps: Steps): Step[] | undefined {
  const { from, to } = steps[0] as Step;
  const direct = otherPath(from, steps, dropped);
  if (direct) return direct;
  const toResources = stepsToResources(steps);
  // An entry that leads to no resource is kept: it may be there for other callers, or for a check.
  if (toResources.length === 0) return undefined;
  const own = isResourceLike(to) ? undefined : otherPath(from, toResources, dropped);
  if (own || from.kind !== "module-start" || mayHideBlocks(graph, from)) return own;

  let path: Step[] | undefined;
  for (const node of nodesInside(graph, from)) {
    if (!isResourceLike(node) && node.kind !== "output" && node.kind !== "check") continue;
    path = otherPath(node, toResources, dropped);
    if (!path) break;
  }
  return path;
}

function keepsReads(graph: Graph, steps: Steps, dropped: ReadonlySet<Step>): boolean {
  const { from } = steps[0] as Step;
  const watches = from.kind === "data" || from.kind === "module-start" ? queriesOf(graph).watches(from) : [];
  const isOwn = ({ entry }: Watched): boolean => entry !== undefined && steps.includes(entry);
  const kept = new Set(watches.flatMap(({ entry, members }) => (entry && dropped.has(entry) ? [] : members)));
  return watches.filter(isOwn).every(({ members }) => members.every((member) => kept.has(member)));
}

function watchedFrom(graph: Graph, from: Node): readonly Watched[] {
  const watches = from.kind === "data" ? watchesOf(from) : affectsReads(graph, from) ? watchesFromCall(from) : [];
  return watches.map(({ entry, members }) => ({ entry: entry && stepOf(entry), members }));
}

/**
 * Whether a call's entries can delay a data source: one inside the module, or one outside that refers to the whole
 * call.
 */
function affectsReads(graph: Graph, start: Node): boolean {
  const end = graph.nodeAt(start.use, start.localAddress);
  const nodes = [...nodesInside(graph, start), ...(end ? waitersOf(end) : [])];
  return mayHideBlocks(graph, start) || nodes.some(({ kind }) => kind === "data");
}

function mayHideBlocks(graph: Graph, start: Node): boolean {
  const child = start.use.child(start.localAddress.slice("module.".length));
  return (
    !child ||
    usesWithin(child).some((use) => !isComplete(use.module) || graph.nodesIn(use).some(({ opaque }) => opaque))
  );
}
