/** The names that a person would give to values that cross a border: `vpc_id`, `private_subnet_ids`. */
import { freeName, slug } from "../../edits/names";
import { CALL_META_ARGUMENTS } from "../../resolve/inputs";
import type { Carried } from "./carried";

type Named = Pick<Carried, "target" | "member" | "key" | "isPlural">;

/** Labels that say nothing about their block. */
const FILLERS = new Set(["this", "main", "default", "current", "selected"]);
const RESERVED = new Set([...CALL_META_ARGUMENTS, "lifecycle", "locals", "provider", "_"]);

export function isFiller(label: string): boolean {
  return FILLERS.has(label);
}

/** A different name for each, fit for a variable or an output. Variables and locals keep theirs where they can. */
export function plainNames<Value extends Named>(
  values: readonly Value[],
  isTaken: (name: string) => boolean = () => false,
): Map<Value, string> {
  const wishes = new Map(values.map((value) => [value, wishesOf(value)]));
  const given = new Map<Value, string>();
  const used = new Set<string>();
  const isUsed = (name: string): boolean => used.has(name) || RESERVED.has(name) || isTaken(name);
  const rank = ({ target }: Value): number => ["local", "variable"].indexOf(target.kind);
  for (const value of values.toSorted((a, b) => rank(b) - rank(a))) {
    const own = wishes.get(value) ?? [];
    // A short name that two values wish for would not tell them apart.
    const isShared = (name: string): boolean =>
      rank(value) < 0 && values.some((other) => other !== value && wishes.get(other)?.includes(name));
    const name = own.find((each) => !isUsed(each) && !isShared(each)) ?? freeName(own.at(-1) ?? "value", isUsed);
    used.add(name);
    given.set(value, name);
  }
  return new Map(values.map((value) => [value, given.get(value) ?? ""]));
}

/** The shortest first. */
function wishesOf({ target, member, key, isPlural }: Named): string[] {
  const { kind, type, name } = target;
  if (kind === "variable" || kind === "local") return [name, `${name}_value`];
  const typeWords = type.split("_");
  // Without its provider, `random_id` or `terraform_data` would say nothing.
  const noun =
    typeWords.length === 2 && /^(?:id|data|string|resource|integer)$/.test(typeWords[1] ?? "")
      ? []
      : typeWords.slice(1);
  const label = isFiller(name) && noun.length > 0 ? [] : wordsOf(name);
  const instance = typeof key === "string" ? wordsOf(key) : [];
  const last = member === undefined ? [] : wordsOf(isPlural ? pluralOf(member) : member);
  const isWholeSet =
    member === undefined && target.block.attributes.some((each) => /^(?:count|for_each)$/.test(each.name));
  const wishes = [
    ...(last.length > 1 && (label.length === 0 || isFiller(name)) ? [[...instance, ...last]] : []),
    [...label, ...instance, ...noun.slice(-2), ...last],
    [...label, ...instance, ...noun, ...last],
    [...wordsOf(name), ...instance, ...typeWords, ...(typeof key === "number" ? [String(key)] : []), ...last],
  ];
  return wishes.map((words) => {
    const text = words.filter((word, at) => word !== "" && words.lastIndexOf(word) === at).join("_");
    const named = /^[a-z]/.test(text) ? text : `value_${text}`;
    return isWholeSet && noun.length > 0 ? pluralOf(named) : named;
  });
}

function wordsOf(text: string): string[] {
  return slug(text).split("_");
}

function pluralOf(word: string): string {
  if (/(?:ss|x|ch|sh)$/.test(word)) return `${word}es`;
  return word.endsWith("s") ? word : `${word.replace(/(?<=[^aeiou])y$/, "ie")}s`;
}
