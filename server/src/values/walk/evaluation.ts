/** One pass over a root with one set of inputs: the instances of its modules, and the work that they share. */
import type { BundledProvider } from "../../catalog/schemas";
import type { Graph, Node } from "../../graph/graph";
import type { Declaration } from "../../module/declaration";
import type { Dialect } from "../../module/files";
import { endpointOf } from "../../resolve/address";
import { useAlong } from "../../resolve/module-tree";
import type { ModuleUse } from "../../resolve/module-use";
import type { Body } from "../../syntax/ast";
import { attributeOf } from "../../syntax/query";
import { byIdentity } from "../../text/memo";
import { Cell, meter } from "../domain/budget";
import type { Files } from "../language/scope";
import { ModuleInstance } from "./module-instance";

export interface PlanInputs extends Files {
  readonly dialect: Dialect;
  /** The loaded `.tfvars` files in order of precedence: the last wins. */
  readonly varFiles: readonly Body[];
  /** Any variable of the root may be set out of sight: by Terragrunt, a caller, or a variable file that cannot be read. */
  readonly hasUnseenInputs: boolean;
  /** The bundled providers of which the root uses another major version. */
  readonly otherMajors: ReadonlySet<BundledProvider>;
  /** Those at or below the root's folder that are not loaded. */
  readonly otherVarFiles: readonly { readonly path: string; readonly body: Body }[];
}

/** Past this, all that is not yet worked out is unseen. */
const STEPS_PER_ROOT = 3_000_000;
/** Of one module use. The rest stand as one whose inputs are unseen. */
const MOST_INSTANCES = 256;

export class Evaluation {
  /** The root variables whose defaults have been used so far. */
  readonly defaultsRead = new Set<Declaration>();
  private readonly instances = new Map<ModuleUse, Cell<readonly ModuleInstance[]>>();
  private readonly firstPasses = new Map<ModuleUse, ModuleInstance>();
  private steps = 0;

  constructor(
    readonly graph: Graph,
    readonly inputs: PlanInputs,
    /** Picks the root variables whose defaults count as out of sight. */
    readonly distrusts: (variable: Declaration) => boolean = () => false,
  ) {}

  get isExhausted(): boolean {
    return this.steps > STEPS_PER_ROOT;
  }

  cell<Result>(compute: () => Result, otherwise: Result): Cell<Result> {
    return new Cell(() => {
      if (this.isExhausted) return otherwise;
      const { steps } = meter;
      try {
        return compute();
      } finally {
        this.steps += steps - Math.max(meter.steps, 0) + 1;
      }
    }, otherwise);
  }

  instancesOf(use: ModuleUse): readonly ModuleInstance[] {
    let cell = this.instances.get(use);
    if (!cell) {
      cell = new Cell(() => this.expand(use), [new ModuleInstance(this, use, "unsure")]);
      this.instances.set(use, cell);
    }
    return cell.get();
  }

  private expand(use: ModuleUse): readonly ModuleInstance[] {
    if (!use.caller) return [new ModuleInstance(this, use, "certain")];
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
const importTargetsIn = byIdentity((graph: Graph): ReadonlySet<Node> | undefined => {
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
});
