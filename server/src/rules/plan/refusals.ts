/** Every `count` and `for_each` of a root that Terraform refuses, found once for all the rules that word them. */
import type { Declaration } from "../../module/declaration";
import type { Module } from "../../module/module";
import type { ModuleUse } from "../../resolve/module-use";
import type { Attribute } from "../../syntax/ast";
import { byIdentity } from "../../text/memo";
import type { Plan } from "../../values/plan";
import type { Footing } from "../../values/walk/doubts";
import { type Refusal, repetitionOf } from "../../values/walk/expansion";
import type { Root } from "../rule";

export interface Refused extends Refusal {
  readonly use: ModuleUse;
  readonly declaration: Declaration;
  readonly attribute: Attribute;
  readonly footing: Footing;
}

const repeatedIn = byIdentity((module: Module) =>
  [...module.declarations.values()].filter((each) => repetitionOf(each)),
);

const refusalsUnder = byIdentity((_plan: Plan) => new Map<ModuleUse, Refused[]>());

export function* refusalsIn(
  { graph, plan }: Root,
  name: string,
  reasons: readonly Refusal["reason"][],
): Iterable<Refused> {
  const known = refusalsUnder(plan);
  for (const use of graph.uses) {
    const all = known.get(use) ?? repeatedIn(use.module).flatMap((each) => refusalOf(plan, use, each) ?? []);
    known.set(use, all);
    for (const refused of all) if (refused.attribute.name === name && reasons.includes(refused.reason)) yield refused;
  }
}

function refusalOf(plan: Plan, use: ModuleUse, declaration: Declaration): Refused | undefined {
  const attribute = repetitionOf(declaration);
  if (!attribute) return undefined;
  const sighting = plan.search(use, (instance) => instance.expansionOf(declaration).refusal);
  // Where an instance exists, it meets all that the first pass would.
  const early = plan.isInstantiated(use) ? undefined : plan.firstPassOf(use).expansionOf(declaration).refusal;
  if (early && early.reason !== "unknown" && early.value.kind !== "unseen")
    return { ...early, use, declaration, attribute, footing: { defaults: [], overriddenIn: undefined, certain: true } };
  return sighting && { ...sighting.found, use, declaration, attribute, footing: sighting.footing() };
}
