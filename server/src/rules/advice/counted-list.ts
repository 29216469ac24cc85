/** A block whose `count` is the length of a list, and the `for_each` keys that the list's items could have. */

import { type Declaration, repetitionOf } from "../../module/declaration";
import type { Attribute, Expression, Step } from "../../syntax/ast";
import { attributesWithin, descendantsOf, literalOf, unwrapped } from "../../syntax/query";
import { isName } from "../../syntax/tokens";
import { byIdentity } from "../../text/memo";
import { type Span, spanIn, textOf } from "../../text/span";
import { isMapping, sortedKeys, type Value } from "../../values/domain/value";
import { LIKELY_KEYS } from "../plan/keyed-forms";

export interface CountedList {
  readonly count: Attribute;
  readonly list: Expression;
  /** In `condition ? length(list) : 0`. */
  readonly condition: Expression | undefined;
}

export interface Keying {
  /** The attribute of each item that is its key. Nothing where the items are their own keys. */
  readonly attribute: string | undefined;
  /** In the order of the list. */
  readonly keys: readonly string[];
}

export function countedListOf(declaration: Declaration): CountedList | undefined {
  const count = repetitionOf(declaration);
  if (count?.name !== "count") return undefined;
  const value = unwrapped(count.value);
  const guarded = value.kind === "conditional" && literalOf(value.whenFalse) === 0 ? value : undefined;
  const length = unwrapped(guarded?.whenTrue ?? value);
  const list = length.kind === "call" && length.name === "length" ? length.arguments[0] : undefined;
  return list && { count, list, condition: guarded?.condition };
}

export const expressionsIn = byIdentity(({ block }: Declaration): readonly Expression[] =>
  attributesWithin(block).flatMap(({ value }) => descendantsOf(value)),
);

export function isCountIndex(expression: Expression | undefined): boolean {
  return expression?.kind === "access" && textOf(expression) === "count.index";
}

export function picksByIndex(step: Step | undefined): boolean {
  return step?.kind === "index" && isCountIndex(step.key);
}

export function plainTextOf(span: Span): string {
  return textOf(span).replace(/\s+/g, "");
}

/** Each `list[count.index]` and `element(list, count.index)` in a block. */
export function itemsPickedIn(declaration: Declaration, list: Expression): Span[] {
  const wanted = plainTextOf(list);
  return expressionsIn(declaration).flatMap((each): Span[] => {
    const { source, start } = each;
    if (each.kind === "call" && each.name === "element") {
      const [from, index] = each.arguments;
      return from && plainTextOf(from) === wanted && isCountIndex(index) ? [each] : [];
    }
    const step = each.kind === "access" ? each.steps.find(picksByIndex) : undefined;
    return step && plainTextOf(spanIn(source, start, step.start)) === wanted ? [spanIn(source, start, step.end)] : [];
  });
}

/** Nothing where the keys would be unknown, sensitive or repeated. */
export function keyingOf(items: readonly Value[]): Keying | undefined {
  const [first] = items;
  const names = first && isMapping(first) ? [...LIKELY_KEYS, ...sortedKeys(first).filter(isName)] : [undefined];
  for (const attribute of names) {
    const keys = items.flatMap((item) => {
      const key = attribute === undefined ? item : isMapping(item) ? item.entries.get(attribute) : undefined;
      const isKey = key?.kind === "string" || (key?.kind === "number" && Number.isInteger(key.value));
      return isKey && !key.marks && !item.marks ? String(key.value) : [];
    });
    if (new Set(keys).size === items.length) return { attribute, keys };
  }
  return undefined;
}
