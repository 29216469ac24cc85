import { query } from "../../query/query";
import type { Root } from "../../rules/rule";
import { createPlan, type Plan, type PlanInputs } from "../../values/plan";

/**
 * The root with all of its inputs out of sight. Even `terraform.tfvars` and a default may be overridden by a flag, or in
 * an environment that tfstrata cannot see.
 */
export const planForAnyInput = query(({ graph, plan }: Root): Plan => {
  const none = {
    varFiles: [],
    varFilesFor: () => [],
    unitInputs: new Map(),
    workspace: undefined,
    hasUnseenInputs: true,
    mayBeOverridden: true,
  };
  const inputs: PlanInputs = Object.create(plan.inputs, Object.getOwnPropertyDescriptors(none));
  return createPlan(graph, inputs).withoutDefaults();
});
