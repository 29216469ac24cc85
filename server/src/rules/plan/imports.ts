/** An import is looked up during the plan, so all that it says must be known by then. */

import { isKnownOnceDeployed } from "../../changes/known-at-plan";
import { say, sentences } from "../../messages/say";
import type { Block } from "../../syntax/ast";
import { attributeOf } from "../../syntax/query";
import { withinBudget } from "../../values/domain/budget";
import { firstUnknown } from "../../values/domain/inspect";
import { isMapping, isSequence, type Trail } from "../../values/domain/value";
import { iterate } from "../../values/language/loops";
import type { Scope } from "../../values/language/scope";
import { bindPair } from "../../values/walk/expansion";
import type { ModuleInstance } from "../../values/walk/module-instance";
import type { Report, Root, RootRule } from "../rule";
import { noteOnFreshPlan, onDeployedStack } from "./once-deployed";
import { causeOf, reportOf } from "./wording";

export const importUnknown: RootRule = {
  code: "import-invalid",
  severity: "error",
  summary: say("import-invalid.summary"),
  scope: "root",
  check: (root) => ["id", "identity"].flatMap((name) => reportsOn(root, name, unknownInAny)),
};

export function unknownImportCollections(root: Root): Report[] {
  return reportsOn(root, "for_each", (instance, block) => {
    const written = attributeOf(block, "for_each")?.value;
    const value = written && instance.valueOf(written);
    const takesUnknownValues = instance.use.module.dialect === "opentofu" && value?.kind !== "set";
    return value && (value.kind === "unknown" || !takesUnknownValues) ? firstUnknown([value])?.trail : undefined;
  });
}

function reportsOn(
  root: Root,
  name: string,
  probe: (instance: ModuleInstance, block: Block, name: string) => Trail | undefined,
): Report[] {
  const use = root.graph.root;
  return use.module.imports.flatMap((block) => {
    const span = attributeOf(block, name)?.value;
    const sighting = span && !block.broken && root.plan.search(use, (instance) => probe(instance, block, name));
    if (!span || !sighting) return [];
    const message = sentences(
      say("import-invalid.unknown", { argument: name }),
      causeOf(sighting.found),
      noteOnFreshPlan(root, sighting.found),
      say("import-invalid.write-value"),
    );
    const isKnown = isKnownOnceDeployed(root, use, (module) =>
      probe(module, block, name) ? "unknown" : [module.valueOf(span)],
    );
    return onDeployedStack(
      reportOf({ use, span, message, trail: sighting.found, certainty: sighting.certainty() }),
      isKnown,
    );
  });
}

function unknownInAny(instance: ModuleInstance, block: Block, name: string): Trail | undefined {
  const written = attributeOf(block, name)?.value;
  return written && firstUnknown(scopesOf(instance, block).map((scope) => instance.valueOf(written, scope)))?.trail;
}

function scopesOf(instance: ModuleInstance, block: Block): Scope[] {
  const written = attributeOf(block, "for_each")?.value;
  if (!written) return [instance.scope];
  const value = instance.valueOf(written);
  if (!(isMapping(value) || isSequence(value)) || firstUnknown([value])) return [];
  return withinBudget(() => iterate(value).map(([key, member]) => bindPair(instance.scope, "each", key, member)), []);
}
