/** The nodes of a root, and the ways to find one. */
import type { Declaration } from "../module/declaration";
import type { Module } from "../module/module";
import type { ModuleTree } from "../resolve/module-tree";
import type { ModuleUse } from "../resolve/module-use";
import { groupedBy } from "../text/groups";
import { byIdentity } from "../text/memo";
import { type Cause, EdgeTable } from "./edges";
import type { Edge, EdgeKind, Graph, Node, NodeKind, Sides } from "./graph";
import { slotsOf } from "./slots";

class GraphNode implements Node {
  private leaving: readonly Edge[] | undefined;
  private arriving: readonly Edge[] | undefined;

  constructor(
    readonly index: number,
    readonly kind: NodeKind,
    readonly declaration: Declaration,
    readonly use: ModuleUse,
    private readonly table: NodeTable,
  ) {}

  get waitsFor(): readonly Edge[] {
    this.leaving ??= this.table.edges.at(this.index, "waitsFor");
    return this.leaving;
  }

  get awaitedBy(): readonly Edge[] {
    this.arriving ??= this.table.edges.at(this.index, "awaitedBy");
    return this.arriving;
  }

  get opaque(): boolean {
    return (
      (this.kind === "module-start" || this.kind === "module-end") && !this.use.children.has(this.declaration.name)
    );
  }

  get address(): string {
    const suffix = this.kind === "module-start" ? " (start)" : this.kind === "validation" ? " (validation)" : "";
    return this.use.prefix + this.declaration.address + suffix;
  }
}

const resourceSlotsOf = byIdentity((module: Module) => {
  const { kinds, declarations } = slotsOf(module);
  const slots = [...kinds.keys()].filter((slot) => kinds[slot] === "resource");
  return [...groupedBy(slots, (slot) => declarations[slot]?.type ?? "")];
});

export class NodeTable implements Graph {
  readonly root: ModuleUse;
  readonly uses: readonly ModuleUse[];
  readonly nodes: Node[] = [];
  readonly selfReferences: Edge[] = [];
  readonly edges: EdgeTable;
  private readonly byUse = new Map<ModuleUse, { nodes: Node[]; slotAt: ReadonlyMap<string, number> }>();
  private byType: Map<string, Node[]> | undefined;

  constructor({ root, uses }: ModuleTree) {
    this.root = root;
    this.uses = uses;
    for (const use of uses) {
      const { kinds, declarations, slotAt } = slotsOf(use.module);
      const first = this.nodes.length;
      const nodes = kinds.map(
        (kind, slot) => new GraphNode(first + slot, kind, declarations[slot] as Declaration, use, this),
      );
      for (const node of nodes) this.nodes.push(node);
      this.byUse.set(use, { nodes, slotAt });
    }
    this.edges = new EdgeTable(this.nodes);
  }

  link(from: Node, to: Node | undefined, cause: Cause): void {
    if (from === to)
      this.selfReferences.push({ from, to, kind: cause.kind, span: cause.span, reference: cause.reference });
    else if (to) this.edges.add(from.index, to.index, cause);
  }

  sides(direction: "waitsFor" | "awaitedBy"): Sides {
    return this.edges.sides(direction);
  }

  edgesOfKind(kind: EdgeKind): readonly Edge[] {
    return this.edges.ofKind(kind);
  }

  nodeAt(use: ModuleUse, address: string): Node | undefined {
    const entry = this.byUse.get(use);
    const slot = entry?.slotAt.get(address);
    return slot === undefined ? undefined : entry?.nodes[slot];
  }

  startAt(use: ModuleUse, address: string): Node | undefined {
    const end = this.nodeAt(use, address);
    return end?.kind === "module-end" ? this.nodes[end.index - 1] : undefined;
  }

  validationOf(variable: Node): Node | undefined {
    const next = this.nodes[variable.index + 1];
    return next?.kind === "validation" ? next : undefined;
  }

  nodesIn(use: ModuleUse): readonly Node[] {
    return this.byUse.get(use)?.nodes ?? [];
  }

  resourcesOfType(type: string): readonly Node[] {
    this.byType ??= this.resourcesByType();
    return this.byType.get(type) ?? [];
  }

  private resourcesByType(): Map<string, Node[]> {
    const byType = new Map<string, Node[]>();
    for (const [use, { nodes }] of this.byUse) {
      for (const [type, slots] of resourceSlotsOf(use.module)) {
        const all = byType.get(type) ?? [];
        for (const slot of slots) all.push(nodes[slot] as Node);
        byType.set(type, all);
      }
    }
    return byType;
  }
}
