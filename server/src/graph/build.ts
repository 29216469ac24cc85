/** Draws the edges as Terraform does when it plans from an empty state. */
import type { Declaration } from "../module/declaration";
import { declarationsOf } from "../module/declare";
import { mayHide } from "../module/module";
import { endpointOf } from "../resolve/address";
import { type ModuleTree, useAlong } from "../resolve/module-tree";
import type { ModuleUse } from "../resolve/module-use";
import { providerConfigurationOf } from "../resolve/providers";
import { type Reference, referencesOf } from "../resolve/references";
import type { Block } from "../syntax/ast";
import { attributeOf, blocksOf } from "../syntax/query";
import { contains, type Span } from "../text/span";
import type { EdgeKind, Graph } from "./graph";
import { type GraphNode, NodeTable } from "./nodes";

const BEFORE_EXPANSION = new Set(["count", "for_each", "depends_on"]);

export function buildGraph(tree: ModuleTree): Graph {
  const graph = new NodeTable(tree);
  for (const node of graph.nodes) drawFrom(graph, node);
  for (const use of graph.uses) {
    drawModuleBounds(graph, use);
    for (const block of use.module.imports) drawImport(graph, use, block);
  }
  return graph;
}

function drawFrom(graph: NodeTable, node: GraphNode): void {
  const { kind, declaration, use } = node;
  if (kind === "variable") return;
  if (kind === "module-end") {
    drawCall(graph, node);
    return;
  }
  for (const reference of referencesOf(declaration.block)) {
    if (kind === "module-start" && !BEFORE_EXPANSION.has(reference.path[0] ?? "")) continue;
    if (kind === "validation" && reference.address === declaration.address) continue;
    if (reference.kind !== "action" || runsBeforeCreation(declaration, reference))
      drawReference(graph, node, use, reference);
  }
  if (kind === "validation")
    link(graph, node, graph.nodeAt(use, declaration.address), "validation", declaration.block.header);
  else if (kind === "check") {
    for (const own of declarationsOf(declaration.block).slice(1))
      link(graph, node, graph.nodeAt(use, own.address), "reference", own.block.header);
  } else if (declaration.type && kind !== "provider") {
    const provider = providerConfigurationOf(use, declaration);
    const span = provider && (attributeOf(declaration.block, "provider")?.value ?? declaration.block.header);
    if (provider && span) link(graph, node, graph.nodeAt(provider.use, provider.declaration.address), "provider", span);
  }
}

/** An input is an edge of the variable that takes it. */
function drawCall(graph: NodeTable, end: GraphNode): void {
  const { declaration, use } = end;
  const child = use.children.get(declaration.name);
  link(graph, end, graph.startAt(use, declaration.address), "module-end", declaration.block.header);
  for (const reference of referencesOf(declaration.block)) {
    const [input = ""] = reference.path;
    const taker = BEFORE_EXPANSION.has(input) ? undefined : child ? graph.nodeAt(child, `var.${input}`) : end;
    if (taker) drawReference(graph, taker, use, reference);
  }
}

function drawModuleBounds(graph: NodeTable, use: ModuleUse): void {
  if (!use.caller) return;
  const { address, block } = use.caller.call;
  const start = graph.startAt(use.caller.use, address);
  const end = graph.nodeAt(use.caller.use, address);
  for (const node of graph.nodesIn(use)) {
    if (node.kind !== "module-end") link(graph, node, start, "module-start", block.header);
    if (end && node.kind !== "module-start") link(graph, end, node, "module-end", node.declaration.block.header);
  }
}

function drawImport(graph: NodeTable, use: ModuleUse, block: Block): void {
  const to = endpointOf(attributeOf(block, "to")?.value);
  const owner = to && useAlong(use, to.calls);
  const target = owner && to.resource && graph.nodeAt(owner, to.resource.address);
  if (!target) return;
  for (const reference of referencesOf(block)) drawReference(graph, target, use, reference);
}

function drawReference(graph: NodeTable, from: GraphNode, use: ModuleUse, reference: Reference): void {
  const to = targetOf(graph, use, reference);
  if (!to) return;
  const kind = reference.entry ? "depends-on" : reference.kind === "action" ? "action" : "reference";
  const span = reference.entry ?? reference.access;
  link(graph, from, to, kind, span, reference);
  if (to.kind === "variable") link(graph, from, graph.validationOf(to), kind, span, reference);
}

/** A named output is waited for alone. Any other mention of a call waits for all of it. */
function targetOf(graph: NodeTable, use: ModuleUse, { kind, address, name, member }: Reference): GraphNode | undefined {
  const child = kind === "module" ? use.children.get(name) : undefined;
  if (!child || member === undefined) return graph.nodeAt(use, address);
  return (
    graph.nodeAt(child, `output.${member}`) ?? (mayHide(child.module, member) ? undefined : graph.nodeAt(use, address))
  );
}

/** Any other event comes after the resource, or never from an empty state. */
function runsBeforeCreation({ block }: Declaration, reference: Reference): boolean {
  const triggers = blocksOf(block, "lifecycle").flatMap((lifecycle) => blocksOf(lifecycle, "action_trigger"));
  const trigger = triggers.find((each) => contains(each, reference));
  const events = trigger && attributeOf(trigger, "events")?.value;
  return (
    events?.kind === "tuple" && events.items.some((event) => event.kind === "name" && event.name === "before_create")
  );
}

function link(
  graph: NodeTable,
  from: GraphNode,
  to: GraphNode | undefined,
  kind: EdgeKind,
  span: Span,
  reference?: Reference,
): void {
  if (!to) return;
  const edge = { from, to, kind, span, reference };
  if (from === to) graph.selfReferences.push(edge);
  else {
    from.waitsFor.push(edge);
    to.awaitedBy.push(edge);
  }
}
