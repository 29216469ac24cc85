/** The entries of `depends_on` in a root, and which of them are redundant. */

import { isOnLoop } from "../../graph/cycles";
import type { Edge, Graph, Node, NodeKind } from "../../graph/graph";
import { isResourceLike } from "../../graph/paths";
import { type Watch, watchesFromCall, watchesOf } from "../../graph/watch-set";
import type { Declaration } from "../../module/declaration";
import { isComplete } from "../../module/module";
import { perHandle, query } from "../../query/query";
import { usesWithin } from "../../resolve/module-tree";
import { dependsOnOf } from "../../resolve/references";
import type { Expression } from "../../syntax/ast";
import { groupedBy } from "../../text/groups";
import { faultOfEntry } from "./entry-form";
import { edgesToResources, otherPath } from "./other-path";

export interface Entry {
  readonly span: Expression;
  readonly from: Node;
  readonly to: Node;
  /** One edge, or two where the entry names a variable that has a validation. */
  readonly edges: readonly Edge[];
}

/** For a rule's `appliesTo`. A module call has a start node and an end node, and its entries belong to the start. */
export function hasDependsOn({ block }: Declaration, kind: NodeKind): boolean {
  return kind !== "module-end" && !block.broken && dependsOnOf(block) !== undefined;
}

/** The entries of a node that are valid and are not part of a cycle. */
export function entriesOf(graph: Graph, from: Node): readonly Entry[] {
  return hasDependsOn(from.declaration, from.kind) ? entriesByNode(graph)(from) : [];
}

const entriesByNode = perHandle((graph: Graph) =>
  query((from: Node): readonly Entry[] => {
    const own = from.waitsFor.filter(({ kind }) => kind === "depends-on");
    return [...groupedBy(own, ({ reference }) => reference?.entry)].flatMap(([span, edges]) => {
      const to = edges[0]?.to;
      return span && to && !faultOfEntry(span) && !edges.some((edge) => isOnLoop(graph, edge))
        ? { span, from, to, edges }
        : [];
    });
  }),
);

/**
 * The redundant entries, each with the path that gives the same order. Each is judged as if those found before it were
 * already removed, so that all can be removed together. For a module call, the entries inside the module are judged
 * first.
 */
export function redundantEntriesOf(graph: Graph, from: Node): ReadonlyMap<Entry, readonly Edge[]> {
  return hasDependsOn(from.declaration, from.kind) ? redundantByNode(graph)(from) : NO_ENTRIES;
}

const NO_ENTRIES = new Map<Entry, readonly Edge[]>();

const redundantByNode = perHandle((graph: Graph) =>
  query((from: Node): ReadonlyMap<Entry, readonly Edge[]> => {
    const redundant = new Map<Entry, readonly Edge[]>();
    const dropped = redundantEdgesInside(graph, from);
    for (const entry of entriesOf(graph, from).toReversed()) {
      for (const edge of entry.edges) dropped.add(edge);
      const path = orderWithout(graph, dropped, entry);
      if (path && keepsReads(graph, entry, dropped)) redundant.set(entry, path);
      else for (const edge of entry.edges) dropped.delete(edge);
    }
    return redundant;
  }),
);

function redundantEdgesOf(graph: Graph, from: Node): Edge[] {
  return [...redundantEntriesOf(graph, from).keys()].flatMap(({ edges }) => edges);
}

function redundantEdgesInside(graph: Graph, from: Node): Set<Edge> {
  const inside = from.kind === "module-start" ? nodesInside(graph, from) : [];
  return new Set(inside.flatMap((node) => redundantEdgesOf(graph, node)));
}

/**
 * The redundant entries of a block, each with a path to show. Entries count as removed from the last to the first, so
 * no path runs through a redundant entry that stands later in the root.
 */
export function* explainedEntriesOf(graph: Graph, from: Node): Generator<[Entry, readonly Edge[]]> {
  const redundant = redundantEntriesOf(graph, from);
  if (redundant.size === 0) return;
  const dropped = redundantEdgesInside(graph, from);
  const isRemoved = (edge: Edge): boolean =>
    edge.from !== from && redundantEdgesOf(graph, edge.from).includes(edge) && standsAfter(graph, edge.from, from);
  for (const [entry, shortest] of redundant) {
    for (const edge of entry.edges) dropped.add(edge);
    let path: readonly Edge[] | undefined = shortest;
    for (let removed = path.find(isRemoved); removed; removed = path?.find(isRemoved))
      path = orderWithout(graph, dropped.add(removed), entry);
    yield [entry, path ?? shortest];
  }
}

function standsAfter({ parts }: Graph, node: Node, other: Node): boolean {
  const partOf = ({ use, localAddress }: Node): number =>
    parts.findIndex((part) => part.use === use && part.path === use.module.declarations.pathOf(localAddress));
  const nodes = parts[partOf(node)]?.nodes ?? [];
  return (partOf(node) - partOf(other) || nodes.indexOf(node) - nodes.indexOf(other)) > 0;
}

/** The nodes of the module that a call's start or end stands for, and of those below it. */
export function nodesInside(graph: Graph, { use, localAddress }: Node): Node[] {
  const child = use.child(localAddress.slice("module.".length));
  return child ? usesWithin(child).flatMap((each) => graph.nodesIn(each)) : [];
}

function orderWithout(graph: Graph, dropped: ReadonlySet<Edge>, { from, to, edges }: Entry): Edge[] | undefined {
  const direct = otherPath(from, edges, dropped);
  if (direct) return direct;
  const toResources = edgesToResources(edges);
  // An entry that leads to no resource is kept: it may be there for other callers, or for a check.
  if (toResources.length === 0) return undefined;
  const own = isResourceLike(to) ? undefined : otherPath(from, toResources, dropped);
  if (own || from.kind !== "module-start" || mayHideBlocks(graph, from)) return own;

  let path: Edge[] | undefined;
  for (const node of nodesInside(graph, from)) {
    if (!isResourceLike(node) && node.kind !== "output" && node.kind !== "check") continue;
    path = otherPath(node, toResources, dropped);
    if (!path) break;
  }
  return path;
}

function keepsReads(graph: Graph, { from, edges }: Entry, dropped: ReadonlySet<Edge>): boolean {
  const watches = from.kind === "data" ? watchesOf(from) : affectsReads(graph, from) ? watchesFromCall(from) : [];
  const isOwn = ({ entry }: Watch): boolean => entry !== undefined && edges.includes(entry);
  const kept = new Set(watches.flatMap(({ entry, members }) => (entry && dropped.has(entry) ? [] : members)));
  return watches.filter(isOwn).every(({ members }) => members.every((member) => kept.has(member)));
}

/**
 * Whether a call's entries can delay a data source: one inside the module, or one outside that refers to the whole
 * call.
 */
function affectsReads(graph: Graph, start: Node): boolean {
  if (start.kind !== "module-start") return false;
  const end = graph.nodeAt(start.use, start.declaration.address);
  const nodes = [...nodesInside(graph, start), ...(end?.awaitedBy.map(({ from }) => from) ?? [])];
  return mayHideBlocks(graph, start) || nodes.some(({ kind }) => kind === "data");
}

function mayHideBlocks(graph: Graph, start: Node): boolean {
  const child = start.use.child(start.declaration.name);
  return (
    !child ||
    usesWithin(child).some((use) => !isComplete(use.module) || graph.nodesIn(use).some(({ opaque }) => opaque))
  );
}
