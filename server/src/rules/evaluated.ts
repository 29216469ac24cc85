/** Whether Terraform evaluates a reference at all. A mistake in one that it skips does not fail the plan. */
import type { Declaration } from "../module/declaration";
import { loopsAround } from "../resolve/evaluated";
import type { ModuleUse } from "../resolve/module-use";
import type { Reference } from "../resolve/references";
import type { Block } from "../syntax/ast";
import { withinBudget } from "../values/domain/budget";
import type { Scope } from "../values/language/scope";
import type { Plan } from "../values/plan";
import { unrolled } from "../values/walk/nested-blocks";

/** Terraform evaluates the content of a `dynamic` block only if the block's collection has a known element. */
export function isReachedByTerraform(user: Declaration, reference: Reference, plan: Plan, use: ModuleUse): boolean {
  const loops = loopsAround(user.block, reference);
  const reaches = (scope: Scope): boolean => withinBudget(() => makesContent(loops, scope), false);
  if (loops.length === 0 || reaches(plan.firstPassOf(use).scope)) return true;
  const sighting = plan.search(
    use,
    (instance) => (instance.expansionOf(user).members && instance.scopesOf(user).some(reaches)) || undefined,
  );
  return sighting?.certainty().certain ?? false;
}

function makesContent([outer, ...inner]: readonly Block[], scope: Scope): boolean {
  if (!outer) return true;
  const made = unrolled(outer, scope);
  return Array.isArray(made) && made.some((each) => makesContent(inner, each.scope));
}
