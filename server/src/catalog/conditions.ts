/**
 * The `when` of a row. A path is an argument or a block, with dots into nested blocks. `!` before a condition negates it.
 *
 *     path                 it is set
 *     path=a,b  path!=a    its value is one of these, or is none of them or unset
 *     mentions:name>text   its value or its expression fits this text, so that parts of it may be out of sight
 *     reads:path>types     it reads a managed resource of these types, or of any if they are left out
 *     feeds:attr>types     a resource of these types reads this attribute, or any if it is left out
 *     from:path            the resource that it reads has the same Property
 */
import { matcherOf } from "./patterns";

export interface Condition {
  readonly kind: "set" | "equals" | "mentions" | "reads" | "feeds" | "from";
  readonly negated: boolean;
  /** For `feeds`, the attribute. */
  readonly path: string;
  /** Takes a value, or for `reads` and `feeds` a type. */
  readonly matches: (text: string) => boolean;
}

export const CONDITION =
  /^(?:!?[\w.]+|[\w.]+!?=.+|mentions:\w+>.+|!?from:[\w.]+|!?reads:[\w.]+(?:>[\w*,]+)?|!?feeds:\w*>[\w*,]+)$/;

export function conditionOf(text: string): Condition {
  const [, not, prefix, path = "", sign, list] = /^(!?)(?:(\w+):)?([\w.]*)(!?=|>)?(.*)$/s.exec(text) ?? [];
  const kind = (prefix as Condition["kind"] | undefined) ?? (sign ? "equals" : "set");
  return { kind, negated: not === "!" || sign === "!=", path, matches: matcherOf((list || "*").split(",")) };
}
