/**
 * The waves of creation. A step is a resource that has instances, or a call whose module is out of sight, and its
 * wave is one more than the latest step that it waits for. Other nodes add no wave.
 */
import type { Node } from "../../graph/graph";
import { isAbsent, type LabelContext } from "../context";
import { type Sorting, sortingOf } from "./sorting";

type Levels = ReadonlyMap<Node, number>;

export class Order {
  readonly steps: readonly Node[];
  readonly sorting: Sorting;
  /** The number of waves. */
  readonly length: number;
  private readonly isStep: ReadonlySet<Node>;
  private readonly levels: Levels;

  /** The graph must have no cycle. */
  constructor(context: LabelContext) {
    const isCreated = ({ kind, opaque }: Node): boolean => kind === "resource" || (opaque && kind === "module-end");
    this.steps = context.graph.nodes.filter((node) => isCreated(node) && !isAbsent(node, context));
    this.isStep = new Set(this.steps);
    this.sorting = sortingOf(context.graph);
    this.levels = this.levelsIgnoringDependsOnOf(undefined);
    this.length = highest(this.levels);
  }

  waveOf(node: Node): number {
    return this.levels.get(node) ?? 0;
  }

  /** The node's wave, and the number of waves, if its `depends_on` were removed. */
  withoutDependsOn(node: Node): { readonly wave: number; readonly length: number } {
    const wave = this.levelOf(node, this.levels, true);
    return { wave, length: wave === this.waveOf(node) ? this.length : highest(this.levelsIgnoringDependsOnOf(node)) };
  }

  /** One step of each wave, each waiting for the one before. */
  longestChain(): Node[] {
    const chain: Node[] = [];
    let node = this.steps.find((step) => this.waveOf(step) === this.length);
    while (node) {
      if (this.isStep.has(node)) chain.push(node);
      const before = this.waveOf(node) - Number(this.isStep.has(node));
      node = this.sorting.waitsOf(node).find(({ to }) => before > 0 && this.waveOf(to) === before)?.to;
    }
    return chain.reverse();
  }

  private levelsIgnoringDependsOnOf(freed: Node | undefined): Levels {
    const { sorted } = this.sorting;
    const levels = new Map<Node, number>();
    for (const node of sorted) levels.set(node, this.levelOf(node, levels, node === freed));
    return levels;
  }

  private levelOf(node: Node, levels: Levels, skipsDependsOn: boolean): number {
    let before = 0;
    for (const { kind, to } of this.sorting.waitsOf(node))
      if (!skipsDependsOn || kind !== "depends-on") before = Math.max(before, levels.get(to) ?? 0);
    return before + Number(this.isStep.has(node));
  }
}

function highest(levels: Levels): number {
  return [...levels.values()].reduce((most, level) => Math.max(most, level), 0);
}
