/** The attributes that a provider plans otherwise than its schema suggests. The catalog says which, and how. */
import type { PlanException } from "../../catalog/kinds/plan-exception";
import { providerConfigurationOf } from "../../resolve/providers";
import { attributeOf } from "../../syntax/query";
import { isJson } from "../../text/span";
import { convert } from "../domain/convert";
import { firstUnknown, hasUnknown, isWhollyKnown } from "../domain/inspect";
import { setOf } from "../domain/sets";
import { mentions, STRING, type Type } from "../domain/types";
import { mapping, membersOf, NOT_NULL, NULL, typeOf, unknown, unseen, type Value } from "../domain/value";
import { evaluate } from "../language/evaluate";
import { typeMadeBy } from "./nested-blocks";
import { createdLater, type Planned, stepAt } from "./planned";

/** Of an attribute or block that is not set. Nothing where it is out of sight. */
export function plannedByException(row: PlanException, planned: Planned, name: string, type: Type): Value | undefined {
  const argument = (of: string): Value => {
    const written = attributeOf(planned.block, of)?.value;
    return written ? evaluate(written, planned.scope) : NULL;
  };
  const later = createdLater(planned, name, type);
  switch (row.planned) {
    case "known":
    case "rewritten":
      return undefined;
    case "unknown":
      return later;
    case "not-null":
      return later.kind === "unknown" ? { ...later, facts: NOT_NULL } : later;
    case "derived": {
      const sources = row.from.map(argument);
      return sources.every(({ kind }) => kind === "null") || sources.some(hasUnknown) ? later : undefined;
    }
    case "echo": {
      const source = argument(row.of);
      if (source.kind === "null") return source;
      if (source.kind === "unseen" || mentions(typeOf(source), "unseen")) return undefined;
      return createdLater(planned, name, typeOf(source));
    }
    case "merged": {
      const own = argument(row.own);
      if (!planned.schema.sdk) return undefined;
      const open = firstUnknown([own]);
      if (open) return unknown(type, { ...stepAt(planned, name, "hop", "trail.passed-on"), previous: open.trail });
      return own.kind === "null" && lacksInProvider(planned, row.providerBlock) ? later : undefined;
    }
    case "one-for-each": {
      const [switchValue, ...sources] = [row.when.argument, ...row.from].map(argument);
      if (switchValue?.kind !== "string" || switchValue.value !== row.when.is) return undefined;
      if (sources[0]?.kind === "unknown") return later;
      return sources.every(isWhollyKnown) ? oneForEach(sources, row.key, planned, name, type) : undefined;
    }
  }
}

function lacksInProvider({ node }: Planned, blockType: string): boolean {
  const provider = providerConfigurationOf(node.use, node.declaration);
  const block = provider?.use.module.declarations.get(provider.address)?.block;
  return !!block && !isJson(block) && !block.blocks.some((nested) => typeMadeBy(nested) === blockType);
}

function oneForEach(sources: readonly Value[], key: string, planned: Planned, name: string, type: Type): Value {
  if (type.kind !== "set" || type.element.kind !== "object") return unseen(type);
  const names = sources.flatMap((source) => (source.kind === "string" ? [source] : membersOf(source)));
  const distinct = setOf(
    names.map((each) => convert(each, STRING)),
    STRING,
  );
  const fields = [...type.element.attributes];
  const members = membersOf(distinct).map((known) =>
    mapping(new Map(fields.map(([field, part]) => [field, field === key ? known : createdLater(planned, name, part)]))),
  );
  return setOf(members, type.element);
}
