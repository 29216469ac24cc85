/** Whether Terraform comes to look at a reference at all. A mistake that it never meets is no error. */
import type { ModuleUse } from "../resolve/module-use";
import type { Reference } from "../resolve/references";
import type { Block, Expression } from "../syntax/ast";
import { attributeOf, descendantsOf } from "../syntax/query";
import { contains } from "../text/span";
import { membersOf } from "../values/domain/value";
import type { Plan } from "../values/plan";

/** The content of a `dynamic` over nothing is never looked at. */
export function isValidated(block: Block, reference: Reference, plan: Plan, use: ModuleUse): boolean {
  return loopsAround(block, reference).every((collection) => {
    const value = plan.firstPassOf(use).valueOf(collection);
    return value.kind === "unknown" || membersOf(value).length > 0;
  });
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

function loopsAround(block: Block, reference: Reference): Expression[] {
  const nested = block.blocks.find((each) => contains(each, reference));
  const collection = block.type === "dynamic" && nested ? attributeOf(block, "for_each")?.value : undefined;
  return [...(collection ? [collection] : []), ...(nested ? loopsAround(nested, reference) : [])];
}

/** It may skip a part, or get over its failure. */
function forgives(expression: Expression): boolean {
  if (expression.kind === "call") return /^(?:core::)?(?:try|can)$/.test(expression.name);
  if (expression.kind === "binary") return expression.operator === "&&" || expression.operator === "||";
  if (expression.kind === "template") return expression.parts.some(({ kind }) => kind === "if" || kind === "for");
  if (expression.kind === "access") return expression.steps.some(({ kind }) => kind === "splat");
  return expression.kind === "conditional" || expression.kind === "for";
}
