import type { Attribute, Block } from "../syntax/ast";
import { blocksOf } from "../syntax/query";

export const CALL_META_ARGUMENTS: readonly string[] = [
  "source",
  "version",
  "count",
  "for_each",
  "providers",
  "depends_on",
  "ignore_nested_deprecations",
];

/** The arguments of a call that set variables. A block named `_` holds those whose names are reserved. */
export function inputsOf(call: Block): Attribute[] {
  const plain = call.attributes.filter(({ name }) => !CALL_META_ARGUMENTS.includes(name));
  return [...plain, ...blocksOf(call, "_").flatMap(({ attributes }) => attributes)];
}
