import type { Graph, Node } from "../graph/graph";
import { repetitionOf } from "../module/declaration";
import { Memo } from "../query/memo";
import { AS_DATA, perHandle } from "../query/query";
import type { InstanceKey } from "../resolve/address";
import type { ModuleUse } from "../resolve/module-use";
import type { Expression } from "../syntax/ast";
import { contains } from "../text/span";
import type { Value } from "./domain/value";
import { type Certainty, WithoutDefaults } from "./walk/certainty";
import { type Deferral, deferralOf } from "./walk/deferral";
import { Evaluation } from "./walk/evaluation";
import type { PlanInputs } from "./walk/instance";
import type { ModuleInstance } from "./walk/module-instance";

/** `describe(value)`: HCL-like text for people, with `(known after apply)`, and nothing sensitive in it. */
export { describe } from "./domain/describe";
/**
 * `hasUnknown(value)`: some part is certainly known only after apply.
 * `plainOf(value)`: JSON-like data if all of it is known and none of it sensitive, else `undefined`.
 */
export { hasUnknown, plainOf } from "./domain/inspect";
export type { Deferral, PlanInputs, Value };

export interface Instances {
  /** Over all instances of the enclosing calls. `unsure` where a `count` or `for_each` is out of sight or refused. */
  readonly count: "none" | "one" | "several" | "unsure";
  /** The distinct keys of the node's own `count` or `for_each`. Nothing if it has neither, or if some are out of sight. */
  readonly keys: readonly InstanceKey[] | undefined;
  /** False when unsure, or when it hangs on a root variable's default that a `.tfvars` file that is not loaded sets. */
  readonly certain: boolean;
}

export interface Plan {
  readonly inputs: PlanInputs;
  /** For a call's start or end, the call's instances. For a local, variable or output, those of its module. */
  instancesOf(node: Node): Instances;
  /** False only where the inputs in sight leave it without any. Cheaper than `instancesOf`. */
  mayHaveInstances(node: Node): boolean;
  /**
   * An expression written in the node's block: one value for each instance of its module and of the node,
   * with `each` and `count` bound, so none for a node without instances. Instances out of sight stand as
   * one, whose `each` is unseen. So is a name that a surrounding `for` or `dynamic` binds.
   * Inside `count` or `for_each` itself, one value for each instance of the module.
   */
  valuesOf(node: Node, expression: Expression): readonly Value[];
  /** Some instance of this data source is certainly read only during apply. */
  isDeferred(data: Node): boolean;
  /** Why. A cause in its own arguments is named before a `depends_on`, which then changes nothing. */
  deferralOf(data: Node): Deferral | undefined;
  /** The first instance of a module in which the probe finds something, and what that hangs on. */
  search<Found>(
    use: ModuleUse,
    probe: (instance: ModuleInstance) => Found | undefined,
  ): SearchResult<Found> | undefined;
  /** The module has an instance for certain. */
  isInstantiated(use: ModuleUse): boolean;
  /** The module as Terraform's first pass sees it, with or without instances: literals and declared types. */
  firstPassOf(use: ModuleUse): ModuleInstance;
  /** The same root with every default and its environment out of sight, for a claim that must hold whatever a library's users pass. */
  withoutDefaults(): Plan;
  /** The same root without those defaults that a variable file overrides which is not loaded. */
  withoutOverridden(): Plan;
  /**
   * Remembers the answer to a question about a node. The first `compute` is called again after an edit. So it may
   * hold on to that node and to the root, but must look up any declaration or other node itself.
   */
  memoized<Found extends Answer>(node: Node, question: string, compute: () => Found): Found;
}

/** Plain data, so that an answer which comes out the same disturbs nobody. */
type Answer = boolean | number | string | undefined | readonly Answer[] | { readonly [name: string]: Answer };

export interface SearchResult<Found> {
  readonly found: Found;
  readonly instance: ModuleInstance;
  certainty(): Certainty;
}

/** In one environment, `general` is the plan of the same root in none. */
export function createPlan(graph: Graph, inputs: PlanInputs, general?: Plan): Plan {
  return planOver(new Evaluation(graph, inputs), general);
}

function planOver(evaluation: Evaluation, general?: Plan): Plan {
  const others = new WithoutDefaults(evaluation);
  const answersAbout = perHandle((_node: Node) => new Map<string, Memo<Answer>>());
  let withoutDefaults: Plan | undefined;
  const plan: Plan = {
    inputs: evaluation.inputs,
    instancesOf: (node) =>
      plan.memoized(node, "instances", () => {
        const { count, keys } = countIn(evaluation, node);
        return { count, keys, certain: count !== "unsure" && countIn(others.overridden(), node).count === count };
      }),
    mayHaveInstances: (node) =>
      plan.memoized(node, "may have instances", () =>
        evaluation
          .instancesOf(node.use)
          .some((instance) => instance.expansionOf(node.declaration).members?.length !== 0),
      ),
    valuesOf({ use, declaration }, expression) {
      const repetition = repetitionOf(declaration);
      const isRepeated = repetition && !contains(repetition, expression);
      return evaluation.instancesOf(use).flatMap((instance) => {
        const scopes = isRepeated ? instance.scopesOf(declaration) : [instance.scope];
        return scopes.map((scope) => instance.valueOf(expression, scope));
      });
    },
    isDeferred: (data) => plan.memoized(data, "is deferred", () => plan.deferralOf(data) !== undefined),
    deferralOf: (data) => plan.search(data.use, (instance) => deferralOf(instance, data))?.found,
    search(use, probe) {
      const first = evaluation.search(use, probe);
      const holdsIn = (other: Evaluation): boolean => other.search(use, probe)?.instance.exists === true;
      return first && { ...first, certainty: () => others.certaintyOf(first.instance.exists, holdsIn) };
    },
    isInstantiated: (use) => evaluation.instancesOf(use).some(({ exists }) => exists),
    firstPassOf: (use) => evaluation.firstPassOf(use),
    withoutDefaults: () => (withoutDefaults ??= general?.withoutDefaults() ?? planOver(others.all())),
    withoutOverridden: () => planOver(others.overridden()),
    memoized<Found extends Answer>(node: Node, question: string, compute: () => Found): Found {
      const answers = answersAbout(node);
      const memo = answers.get(question) ?? new Memo<Answer>(compute, AS_DATA);
      answers.set(question, memo);
      return memo.get() as Found;
    },
  };
  return plan;
}

function countIn(evaluation: Evaluation, { use, declaration }: Node): Pick<Instances, "count" | "keys"> {
  const keys = new Set<InstanceKey>();
  let total = 0;
  let isComplete = true;
  for (const instance of evaluation.instancesOf(use)) {
    const { members } = instance.expansionOf(declaration);
    if (!members || (!instance.exists && members.length > 0)) isComplete = false;
    else total += members.length;
    for (const { key } of members ?? []) if (key !== undefined) keys.add(key);
  }
  return {
    count: total > 1 ? "several" : !isComplete ? "unsure" : total === 1 ? "one" : "none",
    keys: isComplete && repetitionOf(declaration) ? [...keys] : undefined,
  };
}
