/** The names that a person would give to values that cross a border: `vpc_id`, `private_subnet_ids`. */
import { freeName } from "../../edits/names";
import { CALL_META_ARGUMENTS } from "../../resolve/inputs";
import type { Carried } from "./carried";

type Named = Pick<Carried, "target" | "member" | "holders" | "key" | "isPlural">;

/** Labels that say nothing about their block. */
const FILLERS = new Set(["this", "main", "default", "current", "selected"]);
/** As in `kubernetes_config_map_v1`. */
const API_VERSION = /_v\d+(?:beta\d+)?(?=_|$)/;
const RESERVED = new Set([...CALL_META_ARGUMENTS, "lifecycle", "locals", "provider", "_"]);

/**
 * A different name for each, fit for a variable or an output. Variables and locals keep theirs where they can.
 * An output leaves out a label that only repeats `moduleName`.
 */
export function plainNames<Value extends Named>(
  values: readonly Value[],
  isTaken: (name: string) => boolean = () => false,
  moduleName = "",
): Map<Value, string> {
  const wishes = new Map(values.map((value) => [value, wishesOf(value, moduleName)]));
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
function wishesOf({ target, member, holders = [], key, isPlural }: Named, moduleName: string): string[] {
  const { kind, type, name, block } = target;
  if (kind === "variable" || kind === "local") return [name, `${name}_value`];
  const [own, typeWords] = [wordsOf(name), wordsOf(type)];
  const picked = member === undefined ? [] : wordsOf(isPlural ? pluralOf(member) : member);
  // The `id` in `module.alb.s3_bucket.id` is the bucket's, and `alb_id` would mislead.
  const holder = picked.length === 1 ? holders.findLast((each) => !FILLERS.has(each) && each !== "outputs") : undefined;
  const last = overlapped(wordsOf(holder ?? ""), picked);
  const bare = type.replace(API_VERSION, "");
  // Without its provider, `random_id` or `terraform_data` would say nothing. `aws_subnets.x.ids` are subnet ids.
  const noun = /^[a-z]+_(?:id|data|string|resource|integer)$/.test(type)
    ? []
    : wordsOf(last.at(-1)?.endsWith("s") ? bare.replace(/(?<!s)s$/, "") : bare).slice(1);
  const isMute = FILLERS.has(name) || own.join() === wordsOf(moduleName).join() || abbreviates(name, noun);
  const label = isMute && (noun.length > 0 || last.length > 1) ? [] : own;
  const instance = typeof key === "string" ? wordsOf(key) : [];
  const saysWhatItIs = last.length > 1 && (label.length === 0 || (kind === "module" && label.includes(last[0] ?? "")));
  // Where the label or the member names the thing already, the type would only say it again.
  const thing = noun.at(-1) ?? "";
  const isNamed = label.includes(thing) || label.includes(pluralOf(thing));
  const isRepeated = label.length > 0 && last.length > 1 && noun.slice(0, -1).includes(last[0] ?? "");
  const short = isNamed || isRepeated ? [] : noun.slice(-2);
  const wishes = [
    ...(saysWhatItIs ? [[instance, last]] : []),
    [label, instance, short, member === "result" && label.length > 0 ? [] : last],
    [label, instance, noun, last],
    [own, instance, noun, last],
    [own, instance, typeWords, typeof key === "number" ? [String(key)] : [], last],
  ];
  const isWholeSet = member === undefined && block.attributes.some((each) => /^(?:count|for_each)$/.test(each.name));
  return wishes.map((parts) => {
    const text = parts.reduce(overlapped).join("_");
    const named = /^\p{L}/u.test(text) ? text : `value_${text}`;
    return isWholeSet && noun.length > 0 ? pluralOf(named) : named;
  });
}

/** `rg` for a resource group, or `fw` for a firewall. One letter may just as well tell two blocks apart. */
function abbreviates(label: string, noun: readonly string[]): boolean {
  if (!/^[a-z]{2,4}$/.test(label)) return false;
  const initials = noun.map((word) => word[0]).join("");
  const isShortened = !/[aeiou]/.test(label) && new RegExp(`^${[...label].join(".*")}`).test(noun.at(-1) ?? "");
  return initials.endsWith(label) || isShortened;
}

/** `app_db` and `db_instance` give `app_db_instance`. */
function overlapped(start: readonly string[], end: readonly string[]): string[] {
  const shared = end.findLastIndex((_, at) => start.slice(-at - 1).join() === end.slice(0, at + 1).join());
  return [...start, ...end.slice(shared + 1)];
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

function pluralOf(word: string): string {
  if (/(?:ss|x|ch|sh)$/.test(word)) return `${word}es`;
  return word.endsWith("s") ? word : `${word.replace(/(?<=[^aeiou])y$/, "ie")}s`;
}
