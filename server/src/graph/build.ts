/** Draws the edges as Terraform does when it plans from an empty state. */
import { mayDeclare } from "../module/module";
import { endpointOf } from "../resolve/address";
import { type ModuleTree, useAlong } from "../resolve/module-tree";
import type { ModuleUse } from "../resolve/module-use";
import { providerConfigurationOf } from "../resolve/providers";
import { referencesOf } from "../resolve/references";
import type { Block } from "../syntax/ast";
import { attributeOf } from "../syntax/query";
import type { Cause } from "./edges";
import type { Graph, Node } from "./graph";
import { NodeTable } from "./nodes";
import { endsOf, NO_SLOT, type Wire, wireOf, wiringsOf } from "./wiring";

export function buildGraph(tree: ModuleTree): Graph {
  const graph = new NodeTable(tree);
  for (const use of graph.uses) drawWires(graph, use);
  for (const use of graph.uses) {
    drawModuleBounds(graph, use);
    for (const block of use.module.imports) drawImport(graph, use, block);
  }
  return graph;
}

function drawWires(graph: NodeTable, use: ModuleUse): void {
  const nodes = graph.nodesIn(use);
  const providers = new Map<string, Node | undefined>();
  for (const { wires, from, to } of wiringsOf(use.module)) {
    for (let at = 0; at < wires.length; at++) {
      const wire = wires[at] as Wire;
      const node = nodes[from[at] as number] as Node;
      if (wire.kind === "provider") {
        if (!providers.has(wire.target)) providers.set(wire.target, providerFor(graph, node));
        graph.link(node, providers.get(wire.target), wire);
      } else if (to[at] !== NO_SLOT) {
        const taker = wire.input === undefined ? node : takerOf(graph, node, wire.input);
        if (taker) draw(graph, taker, nodes[to[at] as number] as Node, wire);
      }
    }
  }
}

function providerFor(graph: Graph, { use, declaration }: Node): Node | undefined {
  const provider = providerConfigurationOf(use, declaration);
  return provider && graph.nodeAt(provider.use, provider.declaration.address);
}

/** The end of a call whose module is out of sight takes all of its inputs. */
function takerOf(graph: Graph, end: Node, variable: string): Node | undefined {
  const child = end.use.children.get(end.declaration.name);
  return child ? graph.nodeAt(child, variable) : end;
}

function draw(graph: NodeTable, from: Node, named: Node, wire: Wire): void {
  const to = wire.output === undefined ? named : outputOf(graph, named, wire.output);
  graph.link(from, to, wire);
  if (to?.kind === "variable" && wire.reference) graph.link(from, graph.validationOf(to), wire);
}

/** A named output is waited for alone. Any other mention of a call waits for all of it. */
function outputOf(graph: Graph, end: Node, name: string): Node | undefined {
  const child = end.use.children.get(end.declaration.name);
  if (!child) return end;
  return graph.nodeAt(child, `output.${name}`) ?? (mayDeclare(child.module, name) ? undefined : end);
}

function drawModuleBounds(graph: NodeTable, use: ModuleUse): void {
  if (!use.caller) return;
  const { address, block } = use.caller.call;
  const start = graph.startAt(use.caller.use, address);
  const end = graph.nodeAt(use.caller.use, address);
  const held: Cause = { kind: "module-start", span: block.header, reference: undefined };
  const ends = endsOf(use.module);
  graph.nodesIn(use).forEach((node, slot) => {
    if (node.kind !== "module-end") graph.link(node, start, held);
    if (end && node.kind !== "module-start") graph.link(end, node, ends[slot] as Cause);
  });
}

function drawImport(graph: NodeTable, use: ModuleUse, block: Block): void {
  const to = endpointOf(attributeOf(block, "to")?.value);
  const owner = to && useAlong(use, to.calls);
  const target = owner && to.resource && graph.nodeAt(owner, to.resource.address);
  for (const reference of target ? referencesOf(block) : []) {
    const named = graph.nodeAt(use, reference.address);
    if (target && named) draw(graph, target, named, wireOf(reference));
  }
}
