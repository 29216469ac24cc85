/** Defaults that only stand in for a value. Two variables that both default to `""` are not meant to be equal. */
import type { Edge, Node } from "../../graph/graph";
import { isResourceLike, walk } from "../../graph/paths";
import type { Declaration } from "../../module/declaration";
import { attributeOf, stringOf } from "../../syntax/query";

const PLACEHOLDER =
  /^(?:\W*|x+|0+|none|null|n\/a|unset|tbd|<.*>)$|change.?(?:me|this)|replace|placeholder|todo|fixme|dummy|\byour[-_ ]/i;

/** Each of the two reads, in these arguments, a variable with such a default that the other does not read. */
export function restOnPlaceholders(a: Node, b: Node, isKey: (argument: string) => boolean): boolean {
  const [ours, theirs] = [placeholdersOf(a, isKey), placeholdersOf(b, isKey)];
  return ours.some((each) => !theirs.includes(each)) && theirs.some((each) => !ours.includes(each));
}

function placeholdersOf(node: Node, isKey: (argument: string) => boolean): Declaration[] {
  const follows = ({ kind, from, reference }: Edge): boolean =>
    kind === "reference" && (from !== node || isKey(reference?.path[0] ?? ""));
  return [...walk(node, "waitsFor", follows, (each) => !isResourceLike(each)).keys()]
    .filter(keepsPlaceholder)
    .map(({ declaration }) => declaration);
}

function keepsPlaceholder({ kind, use: { caller }, declaration: { block, name } }: Node): boolean {
  if (kind !== "variable" || (caller && attributeOf(caller.call.block, name))) return false;
  const value = attributeOf(block, "default")?.value;
  const text = value && stringOf(value);
  return text !== undefined && PLACEHOLDER.test(text);
}
