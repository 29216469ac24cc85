/** What differs between look-alike blocks, and so has to come from `each`. */

import { parseSnippet } from "../../../edits/snippet";
import { say } from "../../../messages/say";
import { iteratorOf } from "../../../resolve/references";
import type { Attribute, Block, Expression } from "../../../syntax/ast";
import { attributeOf, childrenOf, descendantsOf, stringOf } from "../../../syntax/query";
import { quoted } from "../../../syntax/quoted";
import { textOf } from "../../../text/span";
import { mayFail, refuse } from "./guards";
import { hasSameOutline, headerOf, isSame, isSameBlock } from "./sameness";

/** Each list in these has one item for each member. The first member's text becomes the merged block. */
export type Difference = DifferentValue | DifferentBlocks;

export interface DifferentValue {
  readonly kind: "value";
  /** Words for its name, the most telling one last. */
  readonly words: readonly string[];
  /** The block of the first member that has the argument, or lacks it. */
  readonly holder: Block;
  readonly argument: string;
  readonly attributes: readonly (Attribute | undefined)[];
  readonly values: readonly (Expression | undefined)[];
}

/** Nested blocks of one type whose number differs. They become a `dynamic` block. */
export interface DifferentBlocks {
  readonly kind: "blocks";
  readonly words: readonly string[];
  readonly holder: Block;
  readonly type: string;
  readonly blocks: readonly (readonly Block[])[];
}

interface Context {
  readonly words: readonly string[];
  /** Names that mean nothing in the `for_each` of the merged block. */
  readonly bound: readonly string[];
}

/** Terraform's own nested blocks, which no `dynamic` can make. */
const NEVER_DYNAMIC = [
  "lifecycle",
  "provisioner",
  "connection",
  "precondition",
  "postcondition",
  "action_trigger",
  "dynamic",
  "_",
];
const HELD_EQUAL = ["depends_on", "ignore_changes", "replace_triggered_by"];
const KEYWORDS = ["when", "on_failure", "iterator", "events", "actions"];

export function differencesOf(
  bodies: readonly Block[],
  context: Context = { words: [], bound: ["self"] },
): Difference[] {
  const [holder] = bodies;
  if (!holder) return [];
  const inner = holder.type === "dynamic" ? [...context.bound, iteratorOf(holder)] : context.bound;
  const names = new Set(bodies.flatMap(({ attributes }) => attributes.map(({ name }) => name)));
  const headers = new Set(bodies.flatMap(({ blocks }) => blocks.map(headerOf)));
  const values = [...names]
    .filter((name) => !HELD_EQUAL.includes(name))
    .flatMap((argument) => {
      const attributes = bodies.map((body) => attributeOf(body, argument));
      const words = holder.type === "dynamic" ? context.words : [...context.words, argument];
      const values = attributes.map((each) => each?.value);
      const found = differingParts({ kind: "value", words, holder, argument, attributes, values });
      const isKeyword = NEVER_DYNAMIC.includes(holder.type) || holder.type === "action_trigger";
      if (found.length > 0 && isKeyword && KEYWORDS.includes(argument))
        refuse(say("merge.nested-blocks", { type: holder.type }));
      for (const each of found) checkLiftable(each.values, argument, inner);
      return found;
    });
  // Provisioners run in the order in which they are written.
  const orders = bodies.map(({ blocks }) =>
    blocks
      .filter(({ type }) => type === "provisioner")
      .map(headerOf)
      .join(),
  );
  if (new Set(orders).size > 1) refuse(say("merge.nested-blocks", { type: "provisioner" }));
  const nested = [...headers].flatMap((header) => {
    const groups = bodies.map(({ blocks }) => blocks.filter((each) => headerOf(each) === header));
    return differingBlocks(holder, groups, { words: context.words, bound: inner });
  });
  return [...values, ...nested];
}

function differingBlocks(holder: Block, groups: readonly (readonly Block[])[], context: Context): Difference[] {
  const [sample] = groups.flat();
  const [ours = []] = groups;
  if (!sample) return [];
  const type = sample.type === "dynamic" ? (sample.labels[0]?.name ?? "") : sample.type;
  const words = type === "content" ? context.words : [...context.words, type];
  if (groups.every(({ length }) => length === ours.length))
    return ours.flatMap((block, at) => {
      const bodies = groups.map((group) => group[at] ?? block);
      return bodies.every((each) => isSameBlock(each, block)) ? [] : differencesOf(bodies, { ...context, words });
    });
  const isFlat = groups.flat().every(({ blocks, labels }) => blocks.length === 0 && labels.length === 0);
  if (!isFlat || NEVER_DYNAMIC.includes(sample.type)) refuse(say("merge.nested-blocks", { type }));
  for (const { name, value } of groups.flat().flatMap(({ attributes }) => attributes))
    checkLiftable([value], name, context.bound);
  return [{ kind: "blocks", words, holder, type, blocks: groups }];
}

/** Goes into objects with the same keys and calls of one function, so that what they share is written once. */
function differingParts(whole: DifferentValue): DifferentValue[] {
  const [first] = whole.values;
  const values = whole.values.filter((value) => value !== undefined);
  if (!first || values.length < whole.values.length) return [whole];
  if (values.every((value) => isSame(value, first))) return [];
  const partsAt = (at: number, word?: string): DifferentValue[] =>
    differingParts({
      ...whole,
      words: word === undefined ? whole.words : [...whole.words, word],
      values: values.map((value) => childrenOf(value)[at]),
    });
  if (!values.every((value) => hasSameOutline(value, first))) return [whole];
  if (first.kind === "object") {
    const hasSameKeys = first.items.every(({ key }, at) => stringOf(key) !== undefined && partsAt(2 * at).length === 0);
    return hasSameKeys ? first.items.flatMap(({ key }, at) => partsAt(2 * at + 1, stringOf(key))) : [whole];
  }
  if (first.kind !== "call" && first.kind !== "tuple" && first.kind !== "template") return [whole];
  const parts = childrenOf(first).flatMap((_, at) => partsAt(at));
  // Out of a `try` or a directive, a part that fails would stop the plan, and a loop's variable would be lost.
  const isGuard = first.kind === "call" ? /(?:^|:)(?:try|can)$/.test(first.name) : textOf(first).includes("%{");
  if (isGuard && parts.some((part) => part.values.some((value) => value && mayFail(value)))) return [whole];
  const isNamed = parts.every(({ words }) => words.length > whole.words.length);
  const isOnlyPart = parts.length === 1 && (first.kind === "template" || childrenOf(first).length === 1);
  return isNamed || (isOnlyPart && first.kind !== "tuple") ? parts : [whole];
}

function checkLiftable(values: readonly (Expression | undefined)[], argument: string, bound: readonly string[]): void {
  const names = values
    .flatMap((value) => (value ? descendantsOf(value) : []))
    .flatMap((each) => (each.kind === "name" ? each.name : []));
  const name = bound.find((each) => each === "each" || names.includes(each));
  if (name) refuse(say("merge.scoped", { argument, name }));
}

/** One expression for strings that differ only in holding their member's key, such as `"app-${each.key}"`. */
export function byKey(values: readonly (Expression | undefined)[], keys: readonly string[]): string | undefined {
  if (values.every((value, at) => stringOf(value) === keys[at])) return "each.key";
  const [text = "", key = ""] = [values[0] && textOf(values[0]), keys[0]];
  if (!text.startsWith('"')) return undefined;
  // A key is a part of a name, so it holds no sign that a pattern treats specially.
  const pieces = text.split(new RegExp(`(?<![\\p{L}\\p{N}\\\\$%])${key}(?![\\p{L}\\p{N}])`, "u"));
  const pattern = pieces.join("${each.key}");
  const fits = (value: Expression | undefined, at: number): boolean =>
    value !== undefined && textOf(value) === pieces.join(quoted(keys[at] ?? "").slice(1, -1));
  const parsed = parseSnippet(pattern);
  // Inside `${…}` the key would be a part of some name, not text.
  const added = childrenOf(parsed).length - (values[0] ? childrenOf(values[0]).length : 0);
  return pieces.length > 1 && added === pieces.length - 1 && values.every(fits) ? pattern : undefined;
}
