import type { TeamRows } from "../catalog/team-rows";
import type { Graph, Node } from "../graph/graph";
import type { Plan } from "../values/plan";

export interface LabelContext {
  readonly graph: Graph;
  readonly plan: Plan;
  readonly teamRows: TeamRows | undefined;
}

/** Remembers a node's result while the plan and the team's rows stay the same, whichever object carries them. */
export function byNode<Result>(
  compute: (node: Node, context: LabelContext) => Result,
): (node: Node, context: LabelContext) => Result {
  const results = new WeakMap<Node, { context: LabelContext; result: Result }>();
  return (node, context) => {
    const known = results.get(node);
    if (known && known.context.plan === context.plan && known.context.teamRows === context.teamRows)
      return known.result;
    const result = compute(node, context);
    results.set(node, { context, result });
    return result;
  };
}

/** Its `count` or `for_each`, or that of a call around it, leaves it without instances. */
export function isAbsent(node: Node, { plan }: LabelContext): boolean {
  const { count, certain } = plan.instancesOf(node);
  return count === "none" && certain;
}
