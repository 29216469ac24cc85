/** The nodes of a root, and the ways to find one. */
import type { Declaration } from "../module/declaration";
import type { Module } from "../module/module";
import type { ModuleTree } from "../resolve/module-tree";
import type { ModuleUse } from "../resolve/module-use";
import { groupedBy } from "../text/groups";
import { byIdentity } from "../text/memo";
import type { Edge, Graph, Node, NodeKind } from "./graph";

export class GraphNode implements Node {
  readonly waitsFor: Edge[] = [];
  readonly awaitedBy: Edge[] = [];
  readonly opaque: boolean;

  constructor(
    readonly index: number,
    readonly kind: NodeKind,
    readonly declaration: Declaration,
    readonly use: ModuleUse,
  ) {
    this.opaque = declaration.kind === "module" && !use.children.has(declaration.name);
  }

  get address(): string {
    const suffix = this.kind === "module-start" ? " (start)" : this.kind === "validation" ? " (validation)" : "";
    return this.use.prefix + this.declaration.address + suffix;
  }
}

/** A call's start stands just before its end, and a variable's validation just after the variable. */
const layoutOf = byIdentity((module: Module) => {
  const slots: { kind: NodeKind; declaration: Declaration }[] = [];
  const slotAt = new Map<string, number>();
  for (const declaration of module.declarations.values()) {
    const { kind, address, block } = declaration;
    if (kind === "module") slots.push({ kind: "module-start", declaration });
    slotAt.set(address, slots.length);
    slots.push({ kind: kind === "module" ? "module-end" : kind, declaration });
    if (kind === "variable" && block.blocks.some(({ type }) => type === "validation"))
      slots.push({ kind: "validation", declaration });
  }
  return { slots, slotAt };
});

export class NodeTable implements Graph {
  readonly root: ModuleUse;
  readonly uses: readonly ModuleUse[];
  readonly nodes: GraphNode[] = [];
  readonly selfReferences: Edge[] = [];
  private readonly byUse = new Map<ModuleUse, { nodes: GraphNode[]; slotAt: ReadonlyMap<string, number> }>();
  private byType: Map<string, Node[]> | undefined;

  constructor({ root, uses }: ModuleTree) {
    this.root = root;
    this.uses = uses;
    for (const use of uses) {
      const { slots, slotAt } = layoutOf(use.module);
      const first = this.nodes.length;
      for (const { kind, declaration } of slots)
        this.nodes.push(new GraphNode(this.nodes.length, kind, declaration, use));
      this.byUse.set(use, { nodes: this.nodes.slice(first), slotAt });
    }
  }

  nodeAt(use: ModuleUse, address: string): GraphNode | undefined {
    const entry = this.byUse.get(use);
    const slot = entry?.slotAt.get(address);
    return slot === undefined ? undefined : entry?.nodes[slot];
  }

  startAt(use: ModuleUse, address: string): GraphNode | undefined {
    const end = this.nodeAt(use, address);
    return end?.kind === "module-end" ? this.nodes[end.index - 1] : undefined;
  }

  validationOf(variable: Node): GraphNode | undefined {
    const next = this.nodes[variable.index + 1];
    return next?.kind === "validation" ? next : undefined;
  }

  nodesIn(use: ModuleUse): readonly GraphNode[] {
    return this.byUse.get(use)?.nodes ?? [];
  }

  resourcesOfType(type: string): readonly Node[] {
    this.byType ??= groupedBy(
      this.nodes.filter(({ kind }) => kind === "resource"),
      (node) => node.declaration.type,
    );
    return this.byType.get(type) ?? [];
  }
}
