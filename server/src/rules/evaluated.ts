/** Whether Terraform evaluates a reference at all. A mistake in one that it skips does not fail the plan. */
import type { Declaration } from "../module/declaration";
import type { ModuleUse } from "../resolve/module-use";
import type { Reference } from "../resolve/references";
import type { Block, Expression } from "../syntax/ast";
import { descendantsOf } from "../syntax/query";
import { contains } from "../text/span";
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

/**
 * Every instance of the block evaluates the reference, and no `try`, conditional or loop around it can hide a failure.
 */
export function isAlwaysEvaluated(block: Block, reference: Reference): boolean {
  const { attribute, path, access } = reference;
  return (
    !["check", "variable", "action", "provider"].includes(block.type) &&
    !["lifecycle", "provisioner", "connection", "precondition"].includes(path[0] ?? "") &&
    loopsAround(block, reference).length === 0 &&
    !descendantsOf(attribute.value).some(
      (outer) => outer !== access && contains(outer, access) && maySkipOrCatch(outer),
    )
  );
}

/** The `dynamic` blocks whose content holds the reference, the outermost first. */
export function loopsAround(block: Block, reference: Reference): Block[] {
  const nested = block.blocks.find((each) => contains(each, reference));
  return nested ? [...(block.type === "dynamic" ? [block] : []), ...loopsAround(nested, reference)] : [];
}

/** The expression may leave one of its parts unevaluated, or ignore an error in it. */
function maySkipOrCatch(expression: Expression): boolean {
  if (expression.kind === "call") return /^(?:core::)?(?:try|can)$/.test(expression.name);
  if (expression.kind === "binary") return expression.operator === "&&" || expression.operator === "||";
  if (expression.kind === "template") return expression.parts.some(({ kind }) => kind === "if" || kind === "for");
  if (expression.kind === "access") return expression.steps.some(({ kind }) => kind === "splat");
  return expression.kind === "conditional" || expression.kind === "for";
}
