/** Whether Terraform comes to look at a reference at all. A mistake that it never meets is no error. */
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

/** The content of a `dynamic` is looked at only for a member that is known, in the first pass or in an instance. */
export function isLookedAt(user: Declaration, reference: Reference, plan: Plan, use: ModuleUse): boolean {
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

/** Each instance of the block works it out, and nothing gets over its failure. */
export function isAlwaysEvaluated(block: Block, reference: Reference): boolean {
  const { attribute, path, access } = reference;
  return (
    !["check", "variable", "action", "provider"].includes(block.type) &&
    !["lifecycle", "provisioner", "connection", "precondition"].includes(path[0] ?? "") &&
    loopsAround(block, reference).length === 0 &&
    !descendantsOf(attribute.value).some((outer) => outer !== access && contains(outer, access) && forgives(outer))
  );
}

/** The `dynamic` blocks in whose content it stands, the outermost first. */
function loopsAround(block: Block, reference: Reference): Block[] {
  const nested = block.blocks.find((each) => contains(each, reference));
  return nested ? [...(block.type === "dynamic" ? [block] : []), ...loopsAround(nested, reference)] : [];
}

/** It may skip a part, or get over its failure. */
function forgives(expression: Expression): boolean {
  if (expression.kind === "call") return /^(?:core::)?(?:try|can)$/.test(expression.name);
  if (expression.kind === "binary") return expression.operator === "&&" || expression.operator === "||";
  if (expression.kind === "template") return expression.parts.some(({ kind }) => kind === "if" || kind === "for");
  if (expression.kind === "access") return expression.steps.some(({ kind }) => kind === "splat");
  return expression.kind === "conditional" || expression.kind === "for";
}
