/**
 * The waves of creation. A step is a resource that has instances, or a call whose module is out of sight, and its
 * wave is one more than the latest step that it waits for. All else only passes order on.
 */
import type { Edge, Graph, Node } from "../../graph/graph";
import { isAbsent, type LabelContext } from "../context";

export class Order {
  readonly steps: readonly Node[];
  /** Calls out of sight that seem to wait for themselves, and so are placed before some of their inputs. */
  readonly guessed: readonly Node[];
  private readonly isStep: ReadonlySet<Node>;
  private readonly sorted: readonly Node[];
  private readonly cut: ReadonlySet<Edge>;
  private readonly levels: Int32Array;

  /** The graph must have no cycle. */
  constructor(context: LabelContext) {
    const isCreated = ({ kind, opaque }: Node): boolean => kind === "resource" || (opaque && kind === "module-end");
    this.steps = context.graph.nodes.filter((node) => isCreated(node) && !isAbsent(node, context));
    this.isStep = new Set(this.steps);
    ({ sorted: this.sorted, cut: this.cut } = sortedNodes(context.graph));
    this.guessed = [...new Set([...this.cut].map(({ from }) => from))];
    this.levels = this.levelsWithout(this.cut);
  }

  waveOf({ index }: Node): number {
    return this.levels[index] ?? 0;
  }

  get length(): number {
    return highest(this.levels);
  }

  /** What a node's wave and the number of waves would be without some of its edges. */
  without(node: Node, edges: readonly Edge[]): { readonly wave: number; readonly length: number } {
    const ignored = new Set([...this.cut, ...edges]);
    const wave = this.levelOf(node, this.levels, ignored);
    return { wave, length: wave === this.waveOf(node) ? this.length : highest(this.levelsWithout(ignored)) };
  }

  /** One step of each wave, each waiting for the one before. */
  longestChain(): Node[] {
    const chain: Node[] = [];
    const { length } = this;
    let node = this.steps.find((step) => this.waveOf(step) === length);
    while (node) {
      if (this.isStep.has(node)) chain.push(node);
      const before = this.waveOf(node) - Number(this.isStep.has(node));
      node = node.waitsFor.find((edge) => before > 0 && !this.cut.has(edge) && this.waveOf(edge.to) === before)?.to;
    }
    return chain.reverse();
  }

  private levelsWithout(ignored: ReadonlySet<Edge>): Int32Array {
    const levels = new Int32Array(this.sorted.length);
    for (const node of this.sorted) levels[node.index] = this.levelOf(node, levels, ignored);
    return levels;
  }

  private levelOf(node: Node, levels: Int32Array, ignored: ReadonlySet<Edge>): number {
    let before = 0;
    for (const edge of node.waitsFor) {
      const level = levels[edge.to.index] ?? 0;
      if (level > before && !ignored.has(edge)) before = level;
    }
    return before + Number(this.isStep.has(node));
  }
}

function highest(levels: Int32Array): number {
  return levels.reduce((most, level) => Math.max(most, level), 0);
}

/** Each node after all that it waits for. Modules out of sight may feed each other, and such a loop is cut at one of them. */
function sortedNodes({ nodes }: Graph): { sorted: Node[]; cut: Set<Edge> } {
  const pending = Int32Array.from(nodes, ({ waitsFor }) => waitsFor.length);
  const sorted = nodes.filter(({ index }) => pending[index] === 0);
  const cut = new Set<Edge>();
  const release = ({ from }: Edge): void => {
    pending[from.index] = (pending[from.index] ?? 0) - 1;
    if (pending[from.index] === 0) sorted.push(from);
  };
  const isPending = ({ index }: Node): boolean => pending[index] !== 0;
  for (let done = 0; done < nodes.length; ) {
    const node = sorted[done];
    if (node) {
      done++;
      for (const edge of node.awaitedBy) if (!cut.has(edge)) release(edge);
      continue;
    }
    const loop = loopFrom(nodes.find(isPending), (edge) => isPending(edge.to) && !cut.has(edge));
    const edge = loop.find(({ from, reference }) => from.opaque && reference);
    if (!edge) throw new Error("A graph with a cycle has no waves.");
    cut.add(edge);
    release(edge);
  }
  return { sorted, cut };
}

function loopFrom(start: Node | undefined, follows: (edge: Edge) => boolean): Edge[] {
  const path = new Map<Node, Edge>();
  let edge = start?.waitsFor.find(follows);
  for (; edge && !path.has(edge.from); edge = edge.to.waitsFor.find(follows)) path.set(edge.from, edge);
  const edges = [...path.values()];
  return edge ? edges.slice(edges.indexOf(edge)) : [];
}
