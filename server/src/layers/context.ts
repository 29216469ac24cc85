import type { Catalog } from "../catalog/catalog";
import type { Graph, Node } from "../graph/graph";
import { Memo } from "../query/memo";
import { perHandle } from "../query/query";
import type { Plan } from "../values/plan";

export interface LabelContext {
  readonly graph: Graph;
  readonly plan: Plan;
  readonly catalog: Catalog;
}

/** A query by node. A node belongs to one root, so its context never differs. */
export function byNode<Result>(
  compute: (node: Node, context: LabelContext) => Result,
): (node: Node, context: LabelContext) => Result {
  const slotOf = perHandle((_node: Node): { memo?: Memo<Result> } => ({}));
  return (node, context) => {
    const slot = slotOf(node);
    slot.memo ??= new Memo(() => compute(node, context));
    return slot.memo.get();
  };
}

/** Its `count` or `for_each`, or that of a call around it, leaves it without instances. */
export function isAbsent(node: Node, { plan }: LabelContext): boolean {
  const { count, certain } = plan.instancesOf(node);
  return count === "none" && certain;
}
