/** Every `count` and `for_each` of a root that Terraform refuses, found once for all the rules that word them. */

import { type Declaration, expanderOf } from "../../module/declaration";
import type { ModuleUse } from "../../resolve/module-use";
import type { Attribute } from "../../syntax/ast";
import { byIdentity } from "../../text/memo";
import type { Plan } from "../../values/plan";
import type { Footing } from "../../values/walk/doubts";
import { type Refusal, repeatedIn } from "../../values/walk/expansion";
import type { Root } from "../rule";

export interface Refused extends Refusal {
  readonly use: ModuleUse;
  readonly declaration: Declaration;
  readonly attribute: Attribute;
  readonly footing: Footing;
}

const refusalsUnder = byIdentity(({ graph, plan }: Root): Refused[] =>
  graph.uses.flatMap((use) =>
    repeatedIn(use.module).flatMap((declaration) => {
      const node = graph.startAt(use, declaration.address) ?? graph.nodeAt(use, declaration.address);
      const isAccepted = node && plan.recall(node, "is accepted", () => !refusalOf(plan, use, declaration));
      return isAccepted ? [] : (refusalOf(plan, use, declaration) ?? []);
    }),
  ),
);

export function refusalsIn(root: Root, name: string, reasons: readonly Refusal["reason"][]): Refused[] {
  return refusalsUnder(root).filter(({ attribute, reason }) => attribute.name === name && reasons.includes(reason));
}

function refusalOf(plan: Plan, use: ModuleUse, declaration: Declaration): Refused | undefined {
  const attribute = expanderOf(declaration);
  if (!attribute) return undefined;
  const sighting = plan.search(use, (instance) => instance.expansionOf(declaration).refusal);
  // Where an instance exists, it meets all that the first pass would.
  const early = plan.isInstantiated(use) ? undefined : plan.firstPassOf(use).expansionOf(declaration).refusal;
  if (early && early.reason !== "unknown" && early.value.kind !== "unseen")
    return { ...early, use, declaration, attribute, footing: { defaults: [], overriddenIn: undefined, certain: true } };
  return sighting && { ...sighting.found, use, declaration, attribute, footing: sighting.footing() };
}
