/** Which nodes of a graph are drawn, and which of those each other node leads to. */
import { awaitedFirst, cyclesOf } from "../graph/cycles";
import type { Edge, Node } from "../graph/graph";
import { isResourceLike } from "../graph/paths";
import { selfReference } from "../rules/graph/self-reference";
import type { Root } from "../rules/rule";

export class DrawnNodes {
  readonly onCycle: ReadonlySet<Node>;
  private readonly drawn = new Set<Node>();
  private readonly afterResource = new Set<Node>();
  private readonly ends = new Map<Node, readonly Node[]>();

  /** `wanted` is drawn even if it only passes values on. */
  constructor(root: Root, wanted: Node | undefined) {
    this.onCycle = nodesOnCycles(root);
    for (const node of awaitedFirst(root.graph)) {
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
      !node.waitsFor.some(
        (edge) => isDependsOn(edge) || (edge.kind !== "module-start" && this.leadsToResource(edge)),
      ) &&
      !node.awaitedBy.some(isDependsOn)
    );
  }

  private isWorthDrawing(node: Node): boolean {
    if (isResourceLike(node) || this.onCycle.has(node) || node.waitsFor.some(isDependsOn)) return true;
    if (node.kind === "module-end") return node.awaitedBy.some(({ reference }) => reference);
    const isStartOrProvider = node.kind === "module-start" || node.kind === "provider";
    return isStartOrProvider && node.waitsFor.some((edge) => edge.reference && this.leadsToResource(edge));
  }

  /**
   * The drawn nodes behind a hidden one. What a provider or a call's `count` reads is left out, or every block would
   * point at it.
   */
  private endsBehind({ kind, opaque, waitsFor }: Node): readonly Node[] {
    if (opaque) return [];
    const isStartOrProvider = kind === "module-start" || kind === "provider";
    const edges = isStartOrProvider ? waitsFor.filter(({ reference }) => !reference) : waitsFor;
    return [...new Set(edges.flatMap((edge) => this.endsOf(edge)))];
  }

  private leadsToResource({ to }: Edge): boolean {
    return to.kind === "resource" || to.opaque || this.afterResource.has(to) || this.onCycle.has(to);
  }
}

function isDependsOn({ kind }: Edge): boolean {
  return kind === "depends-on";
}

function nodesOnCycles(root: Root): Set<Node> {
  const { graph } = root;
  const isRefused = (node: Node): boolean =>
    node.selfReferences.length > 0 &&
    (node.kind === "local" ||
      [...selfReference.check(node, root)].some(({ severity = "error" }) => severity === "error"));
  return new Set([
    ...cyclesOf(graph).flatMap((edges) => edges.map(({ from }) => from)),
    ...graph.nodes.filter(isRefused),
  ]);
}
