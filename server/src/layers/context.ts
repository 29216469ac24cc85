import type { Catalog } from "../catalog/catalog";
import type { Graph, Node } from "../graph/graph";
import { type Handle, perHandle, query } from "../query/query";
import type { Plan } from "../values/plan";

export interface LabelContext extends Handle {
  readonly graph: Graph;
  readonly plan: Plan;
  readonly catalog: Catalog;
}

/** A query by node and context. The environments of a root share its nodes. */
export function byNode<Result>(
  compute: (node: Node, context: LabelContext) => Result,
): (node: Node, context: LabelContext) => Result {
  const queryIn = perHandle((context: LabelContext) => query((node: Node) => compute(node, context)));
  return (node, context) => queryIn(context)(node);
}

/** Its `count` or `for_each`, or that of a call around it, leaves it without instances. */
export function isAbsent(node: Node, { plan }: LabelContext): boolean {
  const { count, certain } = plan.instancesOf(node);
  return count === "none" && certain;
}
