/** How many objects a first apply creates. Terraform counts instances, where the graph has blocks. */
import type { Node } from "../../graph/graph";
import type { Plan } from "../../values/plan";
import type { InstanceCount } from "./shape";

export function instanceCountOf({ use, declaration, opaque }: Node, plan: Plan): InstanceCount {
  if (opaque) return { count: 0, exact: false };
  const counts: InstanceCount[] = [];
  plan.search(use, (module) => {
    const count = module.expansionOf(declaration).members?.length;
    counts.push(module.exists && count !== undefined ? { count, exact: true } : { count: 0, exact: count === 0 });
    return undefined;
  });
  return sumOf(counts);
}

export function sumOf(counts: readonly InstanceCount[]): InstanceCount {
  return { count: counts.reduce((sum, { count }) => sum + count, 0), exact: counts.every(({ exact }) => exact) };
}
