/** The nodes of a root, and the ways to find one. */
import type { Declaration } from "../module/declaration";
import { type Section, sectionsOf } from "../module/sections";
import { AS_LIST, Handle, perHandle, query, Table } from "../query/query";
import type { ModuleTree } from "../resolve/module-tree";
import type { ModuleUse } from "../resolve/module-use";
import { edgesFrom, edgesTo, type NodeInGraph, type NodeTable, selfReferencesOf } from "./edges";
import type { Edge, Graph, Node, NodeKind, Part } from "./graph";

const KIND_BY_PREFIX: Readonly<Record<string, NodeKind>> = {
  var: "variable",
  local: "local",
  output: "output",
  module: "module-end",
  data: "data",
  ephemeral: "ephemeral",
  action: "action",
  provider: "provider",
  check: "check",
};

const TYPE_IN_ADDRESS: Partial<Record<NodeKind, number>> = {
  resource: 0,
  data: 1,
  ephemeral: 1,
  action: 1,
  provider: 1,
};

export function graphOf(tree: ModuleTree): Graph {
  return new RootGraph(tree);
}

class RootGraph extends Handle implements NodeTable {
  readonly root: ModuleUse;
  private readonly byType = new Table<string, readonly Node[]>(
    (type) => this.uses.flatMap((use) => this.nodesAt(use, use.module.declarations.addressesOfType(type))),
    AS_LIST,
  );
  /** Each use belongs to one graph. */
  private readonly knownIn = perHandle((_use: ModuleUse) => new Map<string, GraphNode>());
  private readonly partsAt = perHandle((_use: ModuleUse) => new WeakMap<Section, Part>());
  private readonly nodeListOf = query(
    (use: ModuleUse): readonly Node[] => this.partsIn(use).flatMap(({ nodes }) => nodes),
    AS_LIST,
  );
  private readonly partsIn = query((use: ModuleUse): readonly Part[] => {
    const known = this.partsAt(use);
    return sectionsOf(use.module).map((section) => {
      if (!known.has(section)) known.set(section, new SectionPart(this, use, section));
      return known.get(section) as Part;
    });
  });

  constructor(private readonly tree: ModuleTree) {
    super();
    this.root = tree.root;
  }

  get uses(): readonly ModuleUse[] {
    return this.tree.uses;
  }

  get nodes(): readonly Node[] {
    return allNodesOf(this);
  }

  get parts(): readonly Part[] {
    return allPartsOf(this);
  }

  nodeAt(use: ModuleUse, address: string): GraphNode | undefined {
    if (!use.module.declarations.has(address)) return undefined;
    const known = this.knownIn(use);
    let node = known.get(address);
    if (!node) {
      const prefix = address.slice(0, address.indexOf("."));
      const kind = Object.hasOwn(KIND_BY_PREFIX, prefix) ? (KIND_BY_PREFIX[prefix] as NodeKind) : "resource";
      node = new GraphNode(this, use, address, kind);
      known.set(address, node);
    }
    return node;
  }

  startAt(use: ModuleUse, address: string): Node | undefined {
    const end = this.nodeAt(use, address);
    return end?.kind === "module-end" ? end.companion("module-start") : undefined;
  }

  validationAt(use: ModuleUse, address: string): Node | undefined {
    return use.module.declarations.isValidated(address)
      ? this.nodeAt(use, address)?.companion("validation")
      : undefined;
  }

  nodesIn(use: ModuleUse): readonly Node[] {
    return this.nodeListOf(use);
  }

  resourcesOfType(type: string): readonly Node[] {
    return this.byType.get(type);
  }

  partsOf(use: ModuleUse): readonly Part[] {
    return this.partsIn(use);
  }

  /** A call's start stands just before its end, and a variable's validation just after the variable. */
  nodesAt(use: ModuleUse, addresses: readonly string[]): Node[] {
    const nodes: Node[] = [];
    for (const address of addresses) {
      const node = this.nodeAt(use, address) as GraphNode;
      if (node.kind === "module-end") nodes.push(node.companion("module-start"));
      nodes.push(node);
      const validation = node.kind === "variable" ? this.validationAt(use, address) : undefined;
      if (validation) nodes.push(validation);
    }
    return nodes;
  }
}

const allNodesOf = query((graph: RootGraph): readonly Node[] => graph.parts.flatMap(({ nodes }) => nodes), AS_LIST);
const allPartsOf = query(
  (graph: RootGraph): readonly Part[] => graph.uses.flatMap((use) => graph.partsOf(use)),
  AS_LIST,
);

class SectionPart extends Handle implements Part {
  constructor(
    readonly graph: RootGraph,
    readonly use: ModuleUse,
    readonly section: Section,
  ) {
    super();
  }

  get path(): string {
    return this.section.path;
  }

  get nodes(): readonly Node[] {
    return nodesOfPart(this);
  }
}

const nodesOfPart = query(
  ({ graph, use, section }: SectionPart): readonly Node[] => graph.nodesAt(use, section.addresses),
  AS_LIST,
);

class GraphNode extends Handle implements NodeInGraph {
  private other: GraphNode | undefined;
  private knownType: string | undefined;

  constructor(
    readonly graph: RootGraph,
    readonly use: ModuleUse,
    readonly localAddress: string,
    readonly kind: NodeKind,
  ) {
    super();
  }

  get declaration(): Declaration {
    return this.use.module.declarations.get(this.localAddress) as Declaration;
  }

  get type(): string {
    const at = TYPE_IN_ADDRESS[this.kind];
    this.knownType ??= at === undefined ? "" : (this.localAddress.split(".")[at] as string);
    return this.knownType;
  }

  get waitsFor(): readonly Edge[] {
    return edgesFrom(this);
  }

  get awaitedBy(): readonly Edge[] {
    return edgesTo(this);
  }

  get selfReferences(): readonly Edge[] {
    return selfReferencesOf(this);
  }

  get opaque(): boolean {
    const isCall = this.kind === "module-start" || this.kind === "module-end";
    return isCall && !this.use.child(this.localAddress.slice("module.".length));
  }

  get address(): string {
    const suffix = this.kind === "module-start" ? " (start)" : this.kind === "validation" ? " (validation)" : "";
    return this.use.prefix + this.localAddress + suffix;
  }

  /** The second node of the same declaration. */
  companion(kind: "module-start" | "validation"): GraphNode {
    this.other ??= new GraphNode(this.graph, this.use, this.localAddress, kind);
    return this.other;
  }
}
