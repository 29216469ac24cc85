/** Draws the edges of one node, as Terraform does when it plans from an empty state. */
import { mayDeclare } from "../module/module";
import { AS_LIST, perHandle, query } from "../query/query";
import { endpointOf } from "../resolve/address";
import { useAlong, usesWithin } from "../resolve/module-tree";
import type { Caller, ModuleUse } from "../resolve/module-use";
import { providerConfigurationOf } from "../resolve/providers";
import { referencesOf } from "../resolve/references";
import { attributeOf } from "../syntax/query";
import { groupedBy, trimmed } from "../text/groups";
import { byIdentity } from "../text/memo";
import type { Span } from "../text/span";
import type { Edge, Graph, Node } from "./graph";
import { type Link, linkOf, linksOf } from "./links";
import { addressesNaming } from "./mentions";

export interface NodeTable extends Graph {
  validationAt(use: ModuleUse, address: string): Node | undefined;
}

export interface NodeInGraph extends Node {
  readonly graph: NodeTable;
}

const NONE: readonly never[] = [];

export const edgesFrom = query((node: NodeInGraph): readonly Edge[] => {
  const { graph, use, kind } = node;
  const edges: Edge[] = [];
  const add = (drawn: readonly Edge[]): void => {
    for (const edge of drawn) if (edge.from === node && edge.to !== node) edges.push(edge);
  };
  if (kind !== "variable") add(drawnAt(graph, use, node.localAddress));
  else if (use.caller) add(byWaiter(drawnAt(graph, use.caller.use, use.caller.address)).get(node) ?? NONE);
  if (use.caller && kind !== "module-end") edges.push(edgeToStart(node));
  if (kind === "module-end")
    for (const inner of nodesCalledBy(node)) if (inner.kind !== "module-start") edges.push(edgeFromEnd(inner));
  if (kind === "resource") add(byWaiter(drawnByImports(graph)).get(node) ?? NONE);
  return trimmed(edges);
}, AS_LIST);

export const edgesTo = query((node: NodeInGraph): readonly Edge[] => {
  const { graph, use, kind, localAddress } = node;
  const edges: Edge[] = [];
  const add = (drawn: readonly Edge[]): void => {
    for (const edge of drawn) if (edge.to === node && edge.from !== node) edges.push(edge);
  };
  const addNaming = (owner: ModuleUse, address: string): void => {
    for (const user of new Set(addressesNaming(owner.module, address))) add(drawnAt(graph, owner, user));
  };
  if (kind === "provider")
    for (const each of usesWithin(use))
      for (const user of each.module.declarations.keys()) add(drawnAt(graph, each, user));
  else if (kind !== "output") addNaming(use, localAddress);
  else if (use.caller) addNaming(use.caller.use, use.caller.address);
  if (use.caller && kind !== "module-start") edges.push(edgeFromEnd(node));
  if (kind === "module-start")
    for (const inner of nodesCalledBy(node)) if (inner.kind !== "module-end") edges.push(edgeToStart(inner));
  add(drawnByImports(graph));
  return trimmed(edges);
}, AS_LIST);

export function selfReferencesOf(node: NodeInGraph): readonly Edge[] {
  const { graph, use, kind, localAddress } = node;
  const imported = kind === "resource" ? byWaiter(drawnByImports(graph)).get(node) : undefined;
  const own = drawnAt(graph, use, localAddress);
  return (imported ? [...own, ...imported] : own).filter(({ from, to }) => from === node && to === node);
}

export function importEdgesOf(graph: Graph): readonly Edge[] {
  return drawnByImports(graph as NodeTable);
}

const byWaiter = byIdentity((edges: readonly Edge[]) => groupedBy(edges, ({ from }) => from));

function drawnAt(graph: NodeTable, use: ModuleUse, address: string): readonly Edge[] {
  const node = graph.nodeAt(use, address);
  return node ? drawnBy(node as NodeInGraph) : NONE;
}

/** All that one declaration's text draws. For a call, that includes the edges of the variables that take its inputs. */
const drawnBy = query(
  (node: NodeInGraph): readonly Edge[] => {
    const { graph, use, declaration, localAddress } = node;
    const edges: Edge[] = [];
    for (const link of linksOf(declaration)) {
      const from = waiterOf(node, link);
      if (!from) continue;
      if (link.kind === "provider") {
        const provider = providerConfigurationOf(use, declaration);
        draw(edges, from, provider && graph.nodeAt(provider.use, provider.address), link);
      } else if (link.kind === "module-end") draw(edges, from, graph.startAt(use, localAddress), link);
      else drawNamed(edges, graph, use, from, link);
    }
    return trimmed(edges);
  },
  { equals: sameEdges },
);

/** An import has no node: what it reads, its target waits for. */
const drawnByImports = query(
  (graph: NodeTable): readonly Edge[] => {
    const edges: Edge[] = [];
    for (const use of graph.uses) {
      for (const block of use.module.imports) {
        const to = endpointOf(attributeOf(block, "to")?.value);
        const owner = to && useAlong(use, to.calls);
        const target = owner && to.resource && graph.nodeAt(owner, to.resource.address);
        if (target)
          for (const reference of referencesOf(block)) drawNamed(edges, graph, use, target, linkOf(reference, "own"));
      }
    }
    return trimmed(edges);
  },
  { equals: sameEdges, isEager: true },
);

/** The end of a call whose module is out of sight takes all of its inputs. */
function waiterOf(node: NodeInGraph, { from, reference }: Link): Node | undefined {
  const { graph, use, localAddress } = node;
  if (from === "own") return node;
  if (from === "start") return graph.startAt(use, localAddress);
  if (from === "validation") return graph.validationAt(use, localAddress);
  const child = childOf(node);
  return child ? graph.nodeAt(child, `var.${reference?.path[0]}`) : node;
}

function drawNamed(edges: Edge[], graph: NodeTable, use: ModuleUse, from: Node, link: Link): void {
  const named = graph.nodeAt(use, link.target);
  const output = named?.kind === "module-end" ? link.reference?.member : undefined;
  draw(edges, from, named && output !== undefined ? outputOf(graph, named, output) : named, link);
  if (named?.kind === "variable" && link.reference) draw(edges, from, graph.validationAt(use, link.target), link);
}

function draw(edges: Edge[], from: Node, to: Node | undefined, { kind, span, reference }: Link): void {
  if (to) edges.push({ from, to, kind, span, reference });
}

/** A named output is waited for alone. Any other mention of a call waits for all of it. */
function outputOf(graph: Graph, end: Node, name: string): Node | undefined {
  const child = childOf(end);
  if (!child) return end;
  return graph.nodeAt(child, `output.${name}`) ?? (mayDeclare(child.module, name) ? undefined : end);
}

function childOf({ use, localAddress }: Node): ModuleUse | undefined {
  return use.child(localAddress.slice("module.".length));
}

function nodesCalledBy(call: NodeInGraph): readonly NodeInGraph[] {
  const child = childOf(call);
  return child ? (call.graph.nodesIn(child) as readonly NodeInGraph[]) : NONE;
}

function sameEdges(a: readonly Edge[], b: readonly Edge[]): boolean {
  return (
    a.length === b.length &&
    a.every(({ from, to, span }, at) => from === b[at]?.from && to === b[at].to && span === b[at].span)
  );
}

/** Between a call and a node inside it. Its span is looked up when it is needed, so edits to either leave it alone. */
class BoundaryEdge implements Edge {
  readonly reference = undefined;

  constructor(
    readonly from: Node,
    readonly to: Node,
    readonly kind: "module-start" | "module-end",
  ) {}

  get span(): Span {
    return this.to.declaration.block.header;
  }
}

const edgeToStart = perHandle((node: NodeInGraph): Edge => {
  const { use, address } = node.use.caller as Caller;
  return new BoundaryEdge(node, node.graph.startAt(use, address) as Node, "module-start");
});

const edgeFromEnd = perHandle((node: NodeInGraph): Edge => {
  const { use, address } = node.use.caller as Caller;
  return new BoundaryEdge(node.graph.nodeAt(use, address) as Node, node, "module-end");
});
