/**
 * The edges of a graph, as numbers. Each keystroke draws them all anew, and the rules look at few,
 * so an `Edge` object is made only when it is asked for.
 */
import type { Edge, EdgeKind, Node, Sides } from "./graph";

/** Why an edge is there. It holds no node, so every use and every version of a module can share it. */
export type Cause = Pick<Edge, "kind" | "span" | "reference">;

type Direction = "waitsFor" | "awaitedBy";

export class EdgeTable {
  private from: Int32Array;
  private to: Int32Array;
  private readonly causes: Cause[];
  private count = 0;
  private readonly made = new Map<number, Edge>();
  private readonly sorted: Partial<Record<Direction, Sides & { readonly ids: Int32Array }>> = {};

  constructor(private readonly nodes: readonly Node[]) {
    this.from = new Int32Array(nodes.length * 4 + 1);
    this.to = new Int32Array(nodes.length * 4 + 1);
    this.causes = new Array(nodes.length * 4 + 1);
  }

  /** All edges are added before any is read. */
  add(from: number, to: number, cause: Cause): void {
    const id = this.count++;
    if (id === this.from.length) [this.from, this.to] = [doubled(this.from), doubled(this.to)];
    this.from[id] = from;
    this.to[id] = to;
    this.causes[id] = cause;
  }

  sides(direction: Direction): Sides & { readonly ids: Int32Array } {
    this.sorted[direction] ??=
      direction === "waitsFor" ? this.sortedBy(this.from, this.to) : this.sortedBy(this.to, this.from);
    return this.sorted[direction];
  }

  /** In the order in which they were added. */
  at(index: number, direction: Direction): Edge[] {
    const { starts, ids } = this.sides(direction);
    const edges: Edge[] = [];
    for (let place = starts[index] as number; place < (starts[index + 1] as number); place++)
      edges.push(this.edge(ids[place] as number));
    return edges;
  }

  /** By the node that waits. */
  ofKind(kind: EdgeKind): Edge[] {
    const edges: Edge[] = [];
    for (let id = 0; id < this.count; id++) if (this.causes[id]?.kind === kind) edges.push(this.edge(id));
    return edges.sort((a, b) => a.from.index - b.from.index);
  }

  private edge(id: number): Edge {
    let edge = this.made.get(id);
    if (!edge) {
      const { kind, span, reference } = this.causes[id] as Cause;
      const [from, to] = [this.nodes[this.from[id] as number] as Node, this.nodes[this.to[id] as number] as Node];
      edge = { from, to, kind, span, reference };
      this.made.set(id, edge);
    }
    return edge;
  }

  /** A counting sort, which is stable. */
  private sortedBy(near: Int32Array, far: Int32Array): Sides & { readonly ids: Int32Array } {
    const { count } = this;
    const starts = new Int32Array(this.nodes.length + 1);
    const [ids, others] = [new Int32Array(count), new Int32Array(count)];
    for (let id = 0; id < count; id++) (starts[near[id] as number] as number)++;
    for (let index = 1; index < starts.length; index++) (starts[index] as number) += starts[index - 1] as number;
    for (let id = count - 1; id >= 0; id--) {
      const place = --(starts[near[id] as number] as number);
      ids[place] = id;
      others[place] = far[id] as number;
    }
    return { starts, others, ids };
  }
}

function doubled(numbers: Int32Array): Int32Array {
  const larger = new Int32Array(numbers.length * 2);
  larger.set(numbers);
  return larger;
}
