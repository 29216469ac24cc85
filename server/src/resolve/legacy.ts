/** Code for Terraform 0.11, to which today's providers, their advice and the syntax that fixes write do not apply. */

import type { Module } from "../module/module";
import { requirementsOf } from "../module/providers";
import { sectionsOf } from "../module/sections";
import { query } from "../query/query";
import type { Expression } from "../syntax/ast";
import { attributeOf, attributesWithin, stringOf } from "../syntax/query";
import { isJson } from "../text/span";
import { callersOf } from "./module-tree";
import type { ModuleUse } from "./module-use";
import { allows, allowsNoRelease, requiredVersionsIn } from "./versions";

export function isLegacy(use: ModuleUse): boolean {
  return [use, ...callersOf(use).map((caller) => caller.use)].some(({ module }) => isLegacyModule(module));
}

/** Eager, since every finding with a fix asks, and an edit to the module's first blocks would disturb them all. */
const isLegacyModule = query(
  (module: Module): boolean => {
    const constraints = requiredVersionsIn(module);
    if (!allows(constraints, "<0.12.0") || allowsNoRelease(constraints)) return false;
    if (!allows(constraints, ">=0.12.0")) return true;
    return (quotesEveryType(module) || quotesEveryExpression(module)) && !namesProviderSources(module);
  },
  { isEager: true },
);

/** With fewer, it may be a habit in newer code. */
const FEWEST_TEMPLATES = 5;

/** As in `"${var.name}"`, which is the only way that 0.11 has to read a value. */
function quotesEveryExpression(module: Module): boolean {
  let templates = 0;
  const isQuoted = (value: Expression): boolean => {
    if (value.kind === "tuple") return value.items.every(isQuoted);
    if (value.kind === "object") return value.items.every((item) => isQuoted(item.value));
    if (value.kind === "template") templates++;
    return value.kind === "template" || value.kind === "literal" || value.kind === "broken";
  };
  const isQuotedAt = (address: string): boolean => {
    const block = module.declarations.get(address)?.block;
    return !block || (!isJson(block) && attributesWithin(block).every(({ value }) => isQuoted(value)));
  };
  // Section by section, so that newer code is told by its first blocks, and an edit elsewhere costs nothing.
  return sectionsOf(module).every(({ addresses }) => addresses.every(isQuotedAt)) && templates >= FEWEST_TEMPLATES;
}

/** As in `type = "list"`. Beside a bare type, it is a slip in newer code. JSON has no other way to write one. */
function quotesEveryType({ declarations }: Module): boolean {
  const types = declarations.addressesOfKind("variable").flatMap((address) => {
    const block = declarations.get(address)?.block;
    return (block && attributeOf(block, "type")?.value) ?? [];
  });
  return types.length > 0 && types.every((type) => !isJson(type) && stringOf(type) !== undefined);
}

function namesProviderSources(module: Module): boolean {
  return requirementsOf(module).some(({ value }) => value.kind === "object");
}
