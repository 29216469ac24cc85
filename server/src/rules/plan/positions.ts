/** A `for_each` over a list, written by someone who took `each.key` for the position, as it is in a `dynamic` block. */
import { parseSnippet } from "../../edits/snippet";
import type { Declaration } from "../../module/declaration";
import { referencesOf } from "../../resolve/references";
import type { Expression } from "../../syntax/ast";
import { attributesWithin, descendantsOf, unwrapped } from "../../syntax/query";
import { spanIn, textOf } from "../../text/span";
import { isSequenceType } from "../../values/domain/types";
import { typeOf } from "../../values/domain/value";
import type { Surroundings } from "./keyed-forms";

/** After their first argument, these take only numbers. */
const TAKE_NUMBERS = new Set(["element", "slice", "cidrsubnet", "cidrhost"]);
const OF_ANY_TYPE = new Set(["==", "!=", "&&", "||"]);

/** A reference picks one of the block's instances by a number. */
export function isPickedByNumber({ address }: Declaration, { module }: Surroundings): boolean {
  return module.declarations
    .values()
    .some(({ block }) => referencesOf(block).some((each) => each.address === address && typeof each.key === "number"));
}

export function readsKeyAsNumber({ block }: Declaration, around: Surroundings): boolean {
  const isKey = (expression: Expression): boolean => textOf(unwrapped(expression)) === "each.key";
  const isList = (text: string): boolean => isSequenceType(typeOf(around.valueOf(parseSnippet(text))));
  return attributesWithin(block)
    .flatMap(({ value }) => descendantsOf(value))
    .some((each) => {
      if (each.kind === "binary") return !OF_ANY_TYPE.has(each.operator) && [each.left, each.right].some(isKey);
      if (each.kind === "call") return TAKE_NUMBERS.has(each.name) && each.arguments.slice(1).some(isKey);
      const step = each.kind === "access" && each.steps.find((step) => step.kind === "index" && isKey(step.key));
      return !!step && isList(textOf(spanIn(each.source, each.start, step.start)));
    });
}
