/**
 * An inline rule can be repeated at three levels: by its owner's `count` or `for_each`, by a `dynamic` block, and for
 * each element of a list. A resource has only one `count` or `for_each`, so this combines the levels into one.
 */
import { operand } from "../../edits/expressions";
import { freeName } from "../../edits/names";
import { mentions, rebound } from "../../edits/snippet";
import { scan } from "../../syntax/tokens";

export interface Level {
  /** The expression to loop over. Like all text here, it uses the names of the user's code. */
  readonly collection: string;
  /** The names by which the user's code reads the key and the value, such as `each.key`. */
  readonly key: string | undefined;
  readonly value: string;
  /** Names the loop variables. */
  readonly noun: string;
  /** Whether the key or the value goes into the instance key. */
  readonly label: "key" | "value";
  /** The key is a position in a list, so it changes when an earlier element goes. */
  readonly isPositional?: boolean;
  readonly conditions: readonly string[];
  /**
   * Set where this level, if it is the only one, can be a `count` or `for_each` directly. `value` then reads its
   * element.
   */
  readonly alone?:
    | { readonly argument: "count" | "for_each"; readonly text: string; readonly value: string }
    | undefined;
}

export interface Repetition {
  readonly levels: readonly Level[];
  /** The conditions that apply before any level is entered. */
  readonly conditions: readonly string[];
}

export interface Folded {
  readonly argument: { readonly name: "count" | "for_each"; readonly text: string } | undefined;
  /** What the resource's arguments must read in place of the levels' names. */
  readonly bindings: ReadonlyMap<string, string>;
}

interface Loop {
  readonly head: string;
  readonly tail: string;
  readonly label: string;
  /** From the names of the user's code to this loop's variables. */
  readonly variables: ReadonlyMap<string, string>;
}

export const ONCE: Repetition = { levels: [], conditions: [] };

export function within({ levels, conditions }: Repetition, level: Level): Repetition {
  return { levels: [...levels, level], conditions };
}

export function onlyIf({ levels, conditions }: Repetition, condition: string): Repetition {
  const last = levels.at(-1);
  if (!last) return { levels, conditions: [...conditions, condition] };
  return { levels: levels.with(-1, { ...last, conditions: [...last.conditions, condition] }), conditions };
}

/** An expression that evaluates `text` for every repetition, as nested lists with one depth for each level. */
export function enumerated({ levels }: Repetition, text: string): string {
  const loops = loopsOf(levels, [text]);
  const innermost = `(\n${rebound(text, variablesOf(loops))}\n)`;
  return loops.reduceRight((inner, { head, tail }) => `[${head} : ${inner}${tail}]`, innermost);
}

/** `texts` are the values of the resource's arguments. */
export function folded({ levels, conditions }: Repetition, texts: readonly string[]): Folded {
  const [first, second] = levels;
  const guard = conditions.length > 0 ? allOf(conditions) : undefined;
  if (!first) return { argument: guard ? { name: "count", text: `${guard} ? 1 : 0` } : undefined, bindings: new Map() };

  const isRead = (name: string | undefined): boolean => texts.some((text) => mentions(text, name));
  const bindingsOf = (value: string): Map<string, string> =>
    new Map([[first.value, value], ...(first.key ? [[first.key, "each.key"] as const] : [])]);
  if (!second && !guard && first.alone && first.conditions.length === 0) {
    const { argument, text, value } = first.alone;
    return { argument: { name: argument, text }, bindings: bindingsOf(value) };
  }

  const loops = loopsOf(guardedLevels({ levels, conditions }), texts);
  const [only] = loops;
  // `each.key` is a string, where the key of a list is a number.
  if (only && loops.length === 1 && (first.alone || !isRead(first.key))) {
    const text = `{ ${only.head} : ${only.label} => ${only.variables.get(first.value)}${only.tail} }`;
    const isTall = text.includes("\n") || text.length > 100;
    const laidOut = isTall ? `{\n${text.slice(2, -2)}\n}` : text;
    return { argument: { name: "for_each", text: laidOut }, bindings: bindingsOf("each.value") };
  }

  const read = [...variablesOf(loops)].filter(([name]) => isRead(name));
  const labels = loops.slice(guard ? 1 : 0).map(({ label }) => `\${${label}}`);
  const members = [
    `key = ${labels.length > 1 ? `"${labels.join(":")}"` : loops.at(-1)?.label}`,
    ...read.map(([, variable]) => `${variable} = ${variable}`),
  ];
  const record = `{\n${members.join("\n")}\n}`;
  const nested = loops.reduceRight((inner, { head, tail }) => `[\n${head} : ${inner}${tail}\n]`, record);
  return {
    argument: { name: "for_each", text: `{\nfor item in flatten(${nested}) : item.key => item\n}` },
    bindings: new Map(read.map(([name, variable]) => [name, `each.value.${variable}`])),
  };
}

/** The outer conditions come first, as a level, since a collection may not be valid without them. */
export function guardedLevels({ levels, conditions }: Repetition): readonly Level[] {
  return conditions.length > 0 ? [switchLevel(allOf(conditions)), ...levels] : levels;
}

function switchLevel(condition: string): Level {
  const collection = `${condition} ? [1] : []`;
  return { collection, key: undefined, value: "tfstrata_on", noun: "on", label: "value", conditions: [] };
}

/** `&&` reads both of its sides, and a later condition may be valid only where an earlier one holds. */
export function allOf(conditions: readonly string[]): string {
  const joined = conditions.reduceRight((later, condition) => `(${operand(condition)} ? ${later} : false)`);
  return conditions.length === 1 && joined.includes("?") ? operand(joined) : joined;
}

function variablesOf(loops: readonly Loop[]): Map<string, string> {
  return new Map(loops.flatMap(({ variables }) => [...variables]));
}

function loopsOf(levels: readonly Level[], texts: readonly string[]): Loop[] {
  const all = [...texts, ...levels.flatMap(({ collection, conditions }) => [collection, ...conditions])];
  const taken = new Set(["item", "key", ...all.flatMap(loopVariablesIn)]);
  const fresh = (wanted: string): string => {
    const name = freeName(wanted, (each) => taken.has(each));
    taken.add(name);
    return name;
  };
  const loops: Loop[] = [];
  for (const level of levels) {
    const collection = rebound(level.collection, variablesOf(loops));
    const hasKey = level.label === "key" || all.some((text) => mentions(text, level.key));
    const key = hasKey ? fresh(`${level.noun}_key`) : undefined;
    const value = fresh(level.noun);
    const variables = new Map([...(key && level.key ? [[level.key, key] as const] : []), [level.value, value]]);
    const inScope = new Map([...variablesOf(loops), ...variables]);
    loops.push({
      head: `for ${key ? `${key}, ` : ""}${value} in ${collection}`,
      tail: level.conditions.length > 0 ? ` if ${rebound(allOf(level.conditions), inScope)}` : "",
      label: key && level.label === "key" ? key : value,
      variables,
    });
  }
  return loops;
}

/** The variables that `for` expressions in the text declare. They would shadow a new loop variable of the same name. */
function loopVariablesIn(text: string): string[] {
  if (!text.includes("for")) return [];
  const words = [...scan(text)].filter(({ kind }) => kind === "name").map((token) => token.text);
  return words.flatMap((word, at) => (word === "for" ? words.slice(at + 1, at + 3) : []));
}
