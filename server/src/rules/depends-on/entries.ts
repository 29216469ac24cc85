/** The entries of `depends_on` in a root, and which of them can go. */
import { isOnLoop } from "../../graph/components";
import type { Edge, Graph, Node } from "../../graph/graph";
import { isResourceLike } from "../../graph/paths";
import { type Watch, watchesFromCall, watchesOf } from "../../graph/watch-set";
import { isComplete } from "../../module/module";
import { usesWithin } from "../../resolve/module-tree";
import type { Expression } from "../../syntax/ast";
import { groupedBy } from "../../text/groups";
import { byIdentity } from "../../text/memo";
import { Cover, frontierOf } from "./cover";
import { faultOfEntry } from "./entry-form";

export interface Entry {
  readonly span: Expression;
  readonly from: Node;
  readonly to: Node;
  /** Two for a variable with a validation. */
  readonly edges: readonly Edge[];
}

/** Those that Terraform accepts, in blocks that are whole, and that close no loop. */
export const entriesIn = byIdentity((graph: Graph): readonly Entry[] => {
  const entries: Entry[] = [];
  for (const [from, own] of groupedBy(graph.edgesOfKind("depends-on"), (edge) => edge.from)) {
    if (from.declaration.block.broken) continue;
    for (const [span, edges] of groupedBy(own, ({ reference }) => reference?.entry)) {
      const to = edges[0]?.to;
      if (span && to && !faultOfEntry(span) && !edges.some((edge) => isOnLoop(graph, edge)))
        entries.push({ span, from, to, edges });
    }
  }
  return entries;
});

/**
 * Each with the path that gives its order anyway. An entry is judged with those found before it
 * taken out, so that all of them can go together.
 */
export const redundantEntriesIn = byIdentity((graph: Graph): ReadonlyMap<Entry, readonly Edge[]> => {
  const redundant = new Map<Entry, readonly Edge[]>();
  let cover: Cover | undefined;
  for (const entry of entriesIn(graph).toReversed()) {
    cover ??= new Cover(graph);
    for (const edge of entry.edges) cover.dropped.add(edge);
    const path = orderWithout(graph, cover, entry);
    if (path && keepsReads(graph, entry, cover.dropped)) redundant.set(entry, path);
    else for (const edge of entry.edges) cover.dropped.delete(edge);
  }
  return redundant;
});

/** The nodes of the module that a call's start or end stands for, and of those below it. */
export function nodesInside(graph: Graph, { use, declaration }: Node): Node[] {
  const child = use.children.get(declaration.name);
  return child ? usesWithin(child).flatMap((each) => graph.nodesIn(each)) : [];
}

function orderWithout(graph: Graph, cover: Cover, { from, to, edges }: Entry): Edge[] | undefined {
  const direct = cover.pathFrom(from, edges);
  if (direct) return direct;
  const frontier = frontierOf(edges);
  // An entry that waits for no resource today is there for callers, or for a check.
  if (frontier.length === 0) return undefined;
  const own = isResourceLike(to) ? undefined : cover.pathFrom(from, frontier);
  if (own || from.kind !== "module-start" || mayHideBlocks(graph, from)) return own;

  let path: Edge[] | undefined;
  for (const node of nodesInside(graph, from)) {
    if (!isResourceLike(node) && node.kind !== "output" && node.kind !== "check") continue;
    path = cover.pathFrom(node, frontier);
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

/** A data source outside a call inherits its entries by naming the whole of it. */
function affectsReads(graph: Graph, start: Node): boolean {
  if (start.kind !== "module-start") return false;
  const end = graph.nodeAt(start.use, start.declaration.address);
  const nodes = [...nodesInside(graph, start), ...(end?.awaitedBy.map(({ from }) => from) ?? [])];
  return mayHideBlocks(graph, start) || nodes.some(({ kind }) => kind === "data");
}

function mayHideBlocks(graph: Graph, start: Node): boolean {
  const child = start.use.children.get(start.declaration.name);
  return (
    !child ||
    usesWithin(child).some((use) => !isComplete(use.module) || graph.nodesIn(use).some(({ opaque }) => opaque))
  );
}
