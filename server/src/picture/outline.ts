/** Which nodes of a graph are drawn, and which of those each other node leads to. */
import { componentsOf } from "../graph/components";
import type { Edge, Node } from "../graph/graph";
import { isResourceLike } from "../graph/paths";
import { selfReference } from "../rules/graph/self-reference";
import type { Root } from "../rules/rule";

export class Outline {
  readonly onCycle: ReadonlySet<Node>;
  private readonly drawn = new Set<Node>();
  private readonly afterResource = new Set<Node>();
  private readonly ends = new Map<Node, readonly Node[]>();

  /** `wanted` is drawn even if it only passes values on. */
  constructor(root: Root, wanted: Node | undefined) {
    const { numberOf } = componentsOf(root.graph);
    this.onCycle = nodesOnCycles(root);
    const awaitedFirst = root.graph.nodes.toSorted((a, b) => (numberOf[a.index] ?? 0) - (numberOf[b.index] ?? 0));
    for (const node of awaitedFirst) {
      if (node.waitsFor.some((edge) => this.leadsToResource(edge))) this.afterResource.add(node);
      if (node.opaque ? node.kind === "module-end" : node === wanted || this.isWorthDrawing(node)) this.drawn.add(node);
      else this.ends.set(node, this.endsBehind(node));
    }
  }

  draws(node: Node): boolean {
    return this.drawn.has(node);
  }

  /** The first drawn nodes on the way along an edge. */
  endsOf({ to }: Edge): readonly Node[] {
    return this.ends.get(to) ?? [to];
  }

  isLookup(node: Node): boolean {
    return (
      node.kind === "data" &&
      !this.onCycle.has(node) &&
      !node.waitsFor.some((edge) => isEntry(edge) || (edge.kind !== "module-start" && this.leadsToResource(edge))) &&
      !node.awaitedBy.some(isEntry)
    );
  }

  private isWorthDrawing(node: Node): boolean {
    if (isResourceLike(node) || this.onCycle.has(node) || node.waitsFor.some(isEntry)) return true;
    if (node.kind === "module-end") return node.awaitedBy.some(({ reference }) => reference);
    const isGate = node.kind === "module-start" || node.kind === "provider";
    return isGate && node.waitsFor.some((edge) => edge.reference && this.leadsToResource(edge));
  }

  /** What a provider or a call's `count` only looks up is left out, or every block would point at it. */
  private endsBehind({ kind, opaque, waitsFor }: Node): readonly Node[] {
    if (opaque) return [];
    const isGate = kind === "module-start" || kind === "provider";
    const edges = isGate ? waitsFor.filter(({ reference }) => !reference) : waitsFor;
    return [...new Set(edges.flatMap((edge) => this.endsOf(edge)))];
  }

  private leadsToResource({ to }: Edge): boolean {
    return to.kind === "resource" || to.opaque || this.afterResource.has(to) || this.onCycle.has(to);
  }
}

function isEntry({ kind }: Edge): boolean {
  return kind === "depends-on";
}

function nodesOnCycles(root: Root): Set<Node> {
  const { graph } = root;
  const refused = [...selfReference.check(root)].filter(({ severity = "error" }) => severity === "error");
  const loops = graph.selfReferences.filter(
    ({ from, span }) => from.kind === "local" || refused.some((each) => each.span === span && each.use === from.use),
  );
  return new Set([...componentsOf(graph).tangles.flat(), ...loops].map(({ from }) => from));
}
