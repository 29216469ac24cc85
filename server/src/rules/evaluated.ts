/** Whether Terraform evaluates a reference at all. A mistake in one that it skips does not fail the plan. */

import type { Node } from "../graph/graph";
import { listed } from "../messages/listed";
import { type Message, say } from "../messages/say";
import type { Declaration } from "../module/declaration";
import { loopsAround } from "../resolve/evaluated";
import type { ModuleUse } from "../resolve/module-use";
import { type Reference, referencesOf } from "../resolve/references";
import { hasInstances } from "../stacks/has-instances";
import type { Block } from "../syntax/ast";
import { attributeOf, blocksOf } from "../syntax/query";
import { contains, type Span } from "../text/span";
import { withinBudget } from "../values/domain/budget";
import type { Scope } from "../values/language/scope";
import type { Plan } from "../values/plan";
import { unrolled } from "../values/walk/nested-blocks";

type Placed = Span & Pick<Reference, "path" | "attribute">;

/** Terraform skips some places, such as a `connection` with no provisioner. A wrong name there does not stop a plan. */
export function isLookedUp(node: Node, reference: Placed, plan: Plan): boolean {
  const { declaration, use } = node;
  if (reference.path[0] === "connection" && blocksOf(declaration.block, "provisioner").length === 0) return false;
  if (reference.path[1] === "replace_triggered_by") return hasInstances(node, { plan });
  return isInForEach(declaration.block, reference) || isReachedByTerraform(declaration, reference, plan, use);
}

/** Why Terraform skips a reference that is not looked up. */
export function noteOnSkipped(block: Block, reference: Placed): Message {
  if (reference.path[0] === "connection" && blocksOf(block, "provisioner").length === 0)
    return say("undeclared-reference.no-provisioner");
  const loops = loopsAround(block, reference);
  const name = loops.at(-1)?.labels[0]?.name;
  if (name === undefined) return say("undeclared-reference.not-evaluated");
  const read = referencesOf(block).filter(({ attribute }) =>
    loops.some((loop) => attributeOf(loop, "for_each") === attribute),
  );
  const names = [...new Set(read.map(({ address }) => address))];
  return names.length > 0
    ? say("undeclared-reference.empty-dynamic-by", { name, names: listed(names) })
    : say("undeclared-reference.empty-dynamic", { name });
}

/** Terraform looks up the names in every `dynamic` block's `for_each`, even where an outer one makes no block. */
function isInForEach(block: Block, reference: Placed): boolean {
  const nested = block.blocks.find((each) => contains(each, reference));
  return nested ? isInForEach(nested, reference) : block.type === "dynamic" && reference.attribute.name === "for_each";
}

/** Terraform evaluates the content of a `dynamic` block only if the block's collection has a known element. */
export function isReachedByTerraform(user: Declaration, reference: Span, plan: Plan, use: ModuleUse): boolean {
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
