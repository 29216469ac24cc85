/**
 * Whether Terraform refuses a block's `count` or `for_each`. It is computed once and shared by the rules that report
 * it.
 */
import type { Node, NodeKind } from "../../graph/graph";
import { byNode } from "../../layers/context";
import { type Declaration, expanderOf } from "../../module/declaration";
import { isPublished } from "../../resolve/callers";
import { callersOf } from "../../resolve/module-tree";
import type { ModuleUse } from "../../resolve/module-use";
import type { Attribute } from "../../syntax/ast";
import type { Certainty } from "../../values/walk/certainty";
import type { Refusal } from "../../values/walk/expansion";
import type { Root } from "../rule";

export interface Refused extends Refusal {
  readonly use: ModuleUse;
  readonly declaration: Declaration;
  readonly attribute: Attribute;
  readonly certainty: Certainty;
}

/** Makes an `appliesTo` for blocks that have one of these arguments, such as `count`. */
export function isExpandedBy(...names: readonly string[]): (declaration: Declaration, kind: NodeKind) => boolean {
  return (declaration, kind) => kind !== "module-end" && names.includes(expanderOf(declaration)?.name ?? "");
}

export function refusalFor(node: Node, root: Root, ...reasons: readonly Refusal["reason"][]): Refused | undefined {
  const refused = refusalOf(node, root);
  return refused && reasons.includes(refused.reason) ? refused : undefined;
}

const refusalOf = byNode(({ use, declaration }, { plan }): Refused | undefined => {
  const attribute = expanderOf(declaration);
  if (!attribute) return undefined;
  const sighting = plan.search(use, (instance) => instance.expansionOf(declaration).refusal);
  // Terraform validates a module even if it has no instances. If it has one, the search above finds the same faults.
  const early = plan.isInstantiated(use) ? undefined : plan.firstPassOf(use).expansionOf(declaration).refusal;
  if (early && early.reason !== "unknown" && early.value.kind !== "unseen")
    return {
      ...early,
      use,
      declaration,
      attribute,
      certainty: { defaults: [], overriddenIn: undefined, certain: true },
    };
  if (!sighting) return undefined;
  const { found } = sighting;
  const certainty = sighting.certainty();
  // The callers of a published module pass their own values, so nobody may ever meet a default that is refused.
  const root = callersOf(use).at(-1)?.use ?? use;
  const mayBeOverridden = found.value.kind === "null" && certainty.defaults.length > 0 && isPublished(root);
  return {
    ...found,
    use,
    declaration,
    attribute,
    certainty: mayBeOverridden ? { ...certainty, certain: false } : certainty,
  };
});
