/** One pass over a root with one set of inputs: the instances of its modules, and the work that they share. */

import type { Graph, Node } from "../../graph/graph";
import type { Memo } from "../../query/memo";
import { query, sameItems, Table } from "../../query/query";
import { endpointOf } from "../../resolve/address";
import { useAlong } from "../../resolve/module-tree";
import type { ModuleUse } from "../../resolve/module-use";
import { attributeOf } from "../../syntax/query";
import { Cell, meter } from "../domain/budget";
import type { Overlay, PlanInputs, RootEvaluation } from "./instance";
import { ModuleInstance } from "./module-instance";

/** Past this, all that is not yet worked out is unseen. */
const STEPS_PER_ROOT = 3_000_000;
/** Of one module use. The rest stand as one whose inputs are unseen. */
const MOST_INSTANCES = 256;
const EXTENSIBLE = { isExtensible: true };

export class Evaluation implements RootEvaluation {
  /** The addresses of the root variables whose defaults have been used so far. */
  readonly defaultsRead = new Set<string>();
  private readonly instances = this.cells(
    (use: ModuleUse) => this.expand(use),
    (use): readonly ModuleInstance[] => [new ModuleInstance(this, use, "unsure")],
  );
  private readonly firstPasses = new WeakMap<ModuleUse, ModuleInstance>();
  private readonly top: readonly ModuleInstance[];
  private steps = 0;
  private stepsRevision = 0;

  constructor(
    readonly graph: Graph,
    readonly inputs: PlanInputs,
    /** Picks, by name, the root variables whose defaults count as out of sight. */
    readonly distrusts: (name: string) => boolean = () => false,
    readonly overlay: Overlay | undefined = undefined,
  ) {
    this.top = [new ModuleInstance(this, graph.root, "certain")];
  }

  /** Worked out when it is first asked for, and charged to the root's budget. */
  cell<Result>(compute: () => Result, otherwise: Result, owner?: Memo<unknown>): Cell<Result> {
    const charged = (): Result => {
      if (this.isExhausted()) return otherwise;
      const { steps } = meter;
      try {
        return compute();
      } finally {
        this.steps += steps - Math.max(meter.steps, 0) + 1;
      }
    };
    return new Cell(charged, otherwise, owner);
  }

  /**
   * One cell for each key, kept until something that it read changes. The memo holds the cell before it is worked
   * out, so that `Cell` alone decides how deep the stack grows.
   */
  cells<Key, Result>(
    compute: (key: Key, owner: Memo<unknown> | undefined) => Result,
    otherwise: (key: Key) => Result,
  ): (key: Key) => Result {
    let table: Table<Key, Cell<Result>> | undefined;
    const cellAt = (key: Key): Cell<Result> => {
      const owner = this.inputs.revision && (table?.memoAt(key) as Memo<unknown>);
      return this.cell(() => compute(key, owner), otherwise(key), owner);
    };
    return (key) => {
      table ??= new Table(cellAt, this.inputs.revision && EXTENSIBLE);
      return table.get(key).get();
    };
  }

  instancesOf(use: ModuleUse): readonly ModuleInstance[] {
    return use.caller ? this.instances(use) : this.top;
  }

  /** Each edit gets a new budget. What was cut short is tried again then. */
  private isExhausted(): boolean {
    const { revision } = this.inputs;
    if (revision && revision.changedAt !== this.stepsRevision)
      [this.steps, this.stepsRevision] = [0, revision.changedAt];
    if (this.steps > STEPS_PER_ROOT) revision?.read();
    return this.steps > STEPS_PER_ROOT;
  }

  private expand(use: ModuleUse): readonly ModuleInstance[] {
    if (!use.caller) return [];
    const all: ModuleInstance[] = [];
    for (const parent of this.instancesOf(use.caller.use)) {
      all.push(...parent.childrenOf(use));
      if (all.length > MOST_INSTANCES)
        return [...all.slice(0, MOST_INSTANCES), new ModuleInstance(this, use, "unsure")];
    }
    return all;
  }

  firstPassOf(use: ModuleUse): ModuleInstance {
    const instance = this.firstPasses.get(use) ?? new ModuleInstance(this, use, "first-pass");
    this.firstPasses.set(use, instance);
    return instance;
  }

  /** An instance that certainly exists is preferred. */
  search<Found>(
    use: ModuleUse,
    probe: (instance: ModuleInstance) => Found | undefined,
  ): { found: Found; instance: ModuleInstance } | undefined {
    let unsure: { found: Found; instance: ModuleInstance } | undefined;
    for (const instance of this.instancesOf(use)) {
      const found = probe(instance);
      if (found === undefined) continue;
      if (instance.exists) return { found, instance };
      unsure ??= { found, instance };
    }
    return unsure;
  }

  /** An imported resource is read from the cloud during the plan, and may need no change. */
  mayBeImported(resource: Node): boolean {
    const targets = importTargetsIn(this.graph);
    return !targets || targets.has(resource);
  }
}

/** Nothing while an `import` block is half typed. */
const importTargetsIn = query(
  (graph: Graph): ReadonlySet<Node> | undefined => {
    const targets = new Set<Node>();
    for (const use of graph.uses) {
      for (const block of use.module.imports) {
        const to = endpointOf(attributeOf(block, "to")?.value);
        if (!to && block.broken) return undefined;
        const owner = to && useAlong(use, to.calls);
        const target = owner && to.resource && graph.nodeAt(owner, to.resource.address);
        if (target) targets.add(target);
      }
    }
    return targets;
  },
  { equals: (a, b) => !!a && !!b && sameItems([...a], [...b]), isEager: true },
);
