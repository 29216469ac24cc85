/** Whether the text around a reference can keep Terraform from evaluating it, or hide that it fails. */
import type { Block, Expression } from "../syntax/ast";
import { childrenOf, descendantsOf } from "../syntax/query";
import { contains, type Span } from "../text/span";
import type { Reference } from "./references";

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
      (outer) => outer !== access && contains(outer, access) && mayHideFailureOf(outer, access),
    )
  );
}

/** The `dynamic` blocks whose content holds the reference, the outermost first. */
export function loopsAround(block: Block, reference: Span): Block[] {
  const nested = block.blocks.find((each) => contains(each, reference));
  return nested ? [...(block.type === "dynamic" ? [block] : []), ...loopsAround(nested, reference)] : [];
}

/** A loop always evaluates its collection, a conditional its condition, and a splat what it starts from. */
export function mayHideFailureOf(outer: Expression, part: Span): boolean {
  const [first] = ["for", "conditional", "access"].includes(outer.kind) ? childrenOf(outer) : [];
  return maySkipOrCatch(outer) && !(first && contains(first, part));
}

/** The expression may leave one of its parts unevaluated, or ignore an error in it. */
export function maySkipOrCatch(expression: Expression): boolean {
  if (expression.kind === "call") return /^(?:core::)?(?:try|can)$/.test(expression.name);
  if (expression.kind === "binary") return expression.operator === "&&" || expression.operator === "||";
  if (expression.kind === "template") return expression.parts.some(({ kind }) => kind === "if" || kind === "for");
  if (expression.kind === "access") return expression.steps.some(({ kind }) => kind === "splat");
  return expression.kind === "conditional" || expression.kind === "for";
}
