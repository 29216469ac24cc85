/**
 * Chooses instance keys for each level of repetition. They must be known at plan time, and should change as seldom as
 * possible.
 */
import type { Source } from "../../catalog/kinds/split";
import { operand } from "../../edits/expressions";
import { mentions, mentionsIn, parseSnippet } from "../../edits/snippet";
import { say } from "../../messages/say";
import { type Declaration, expanderOf } from "../../module/declaration";
import { unwrapped } from "../../syntax/query";
import { textOf } from "../../text/span";
import type { Type } from "../../values/domain/types";
import { typeOf } from "../../values/domain/value";
import { brief, CannotSplit } from "./cannot-split";
import type { EntryLoop } from "./entries";
import type { PlanTime } from "./plan-time";
import { allOf, type Level, ONCE, onlyIf, type Repetition, within } from "./repetition";

export type PlanTimeIn = (repetition: Repetition) => PlanTime;

/** A placeholder for the current element of a list of sources. It is replaced before the resource is written. */
export const SOURCE = "tfstrata_source";

/** The owner's own repetition, and the index that picks the instance. */
export function ownerRepetition(owner: Declaration): { repetition: Repetition; index: string } {
  const written = expanderOf(owner);
  if (!written) return { repetition: ONCE, index: "" };
  const text = textOf(written.value);
  if (written.name === "enabled") return { repetition: onlyIf(ONCE, text), index: "" };
  const level: Level =
    written.name === "count"
      ? {
          collection: `range(${text})`,
          key: undefined,
          value: "count.index",
          noun: "index",
          label: "value",
          conditions: [],
          alone: { argument: "count", text, value: "count.index" },
        }
      : { ...keyedLevel({ collection: text, key: "each.key", value: "each.value" }, "owner"), alone: asItIs(text) };
  return { repetition: within(ONCE, level), index: `[${level.key ?? level.value}]` };
}

/** `texts` are the entry's fields. */
export function loopRepetition(
  outer: Repetition,
  written: EntryLoop,
  texts: readonly string[],
  planTimeIn: PlanTimeIn,
): Repetition {
  const planTime = planTimeIn(outer);
  const mayBeNull = written.isOptional && planTime.absencesOf(written.collection).has(null);
  const loop = mayBeNull ? { ...written, collection: `coalesce(${written.collection}, [])` } : written;
  const all = loop.condition ? [...texts, loop.condition] : texts;
  const [iterator = ""] = loop.value.split(".");
  const isReadWhole = (text: string): boolean => mentionsIn(parseSnippet(text)).some(({ path }) => path === iterator);
  if (iterator !== loop.value && all.some(isReadWhole))
    throw new CannotSplit((moved) => say("split.cannot.whole-iterator", { ...moved, iterator }));
  const readsKey = all.some((text) => mentions(text, loop.key));
  if (!planTime.hasKnownShape(loop.collection)) throw unknownLength(loop.collection);

  const isSwitch = !readsKey && !all.some((text) => mentions(text, loop.value));
  if (!(isSwitch && makesCount(outer)) && planTime.hasSensitiveShape(loop.collection)) throw sensitive(loop.collection);
  const inner = isSwitch
    ? onlyIf(outer, hasElements(loop.collection))
    : within(outer, loopLevel(loop, readsKey, planTime));
  return loop.condition ? conditionalRepetition(inner, loop.condition, planTimeIn) : inner;
}

export function conditionalRepetition(outer: Repetition, condition: string, planTimeIn: PlanTimeIn): Repetition {
  const planTime = planTimeIn(outer);
  if (!planTime.isKnown(condition))
    throw new CannotSplit((moved) => say("split.cannot.unknown-condition", { ...moved, condition: brief(condition) }));
  if (!makesCount(outer) && planTime.isSensitive(condition)) throw sensitive(condition);
  return onlyIf(outer, condition);
}

/** Conditions alone become a `count`, which unlike `for_each` takes a sensitive value. */
function makesCount({ levels }: Repetition): boolean {
  return levels.length === 0;
}

export function sourceRepetition(
  around: Repetition,
  written: string,
  source: Source,
  planTimeIn: PlanTimeIn,
): Repetition {
  const planTime = planTimeIn(around);
  const given = planTime.absencesOf(written).has(null) ? `coalesce(${written}, [])` : written;
  // Putting the condition into the list, as `on ? list : []`, saves a level.
  const takesSwitch = makesCount(around) && around.conditions.length > 0;
  const list = takesSwitch ? `${allOf(around.conditions)} ? ${operand(given)} : []` : given;
  const outer = takesSwitch ? ONCE : around;

  const isSet = typesOf(written, planTime).some(({ kind }) => kind === "set");
  const level = { key: undefined, value: SOURCE, noun: source.noun, conditions: [] };
  const mayComeLate = source.isGenerated && !isSet && planTime.originsOf(written).hasInput;
  const isSensitive = [written, ...(takesSwitch ? around.conditions : [])].some((text) => planTime.isSensitive(text));
  if (!mayComeLate && !isSensitive && planTime.isKnown(written))
    return within(outer, { ...level, collection: asSet(list), label: "value", alone: asItIs(asSet(list)) });
  if (!planTime.hasKnownShape(written)) throw unknownLength(written);
  const indexed: Level = { ...level, collection: isSet ? `tolist(${list})` : list, label: "key", isPositional: true };
  if (!isSensitive) return within(outer, indexed);
  if (!makesCount(outer)) throw sensitive(written);
  const value = `tolist(${given})[count.index]`;
  return within(outer, { ...indexed, alone: { argument: "count", text: `length(${list})`, value } });
}

function loopLevel(loop: EntryLoop, readsKey: boolean, planTime: PlanTime): Level {
  const { collection } = loop;
  const level = keyedLevel(loop, "entry");
  const types = typesOf(collection, planTime);
  const are = (test: (type: Type) => boolean): boolean => types.length > 0 && types.every(test);
  const isKeyed = (type: Type): boolean =>
    type.kind === "map" || type.kind === "object" || (type.kind === "set" && type.element.kind === "string");
  if (are(isKeyed)) return { ...level, alone: asItIs(collection) };

  const holds = (...kinds: Type["kind"][]): boolean =>
    are((type) => elementsOf(type)?.every(({ kind }) => kinds.includes(kind)) === true) &&
    types.some((type) => elementsOf(type)?.length);
  if (!readsKey && holds("string", "number") && planTime.makesKeys(collection)) {
    const set = asSet(collection);
    return { ...level, collection: set, label: "value", alone: holds("string") ? asItIs(set) : undefined };
  }
  if (!types.some(({ kind }) => kind === "set"))
    return { ...level, isPositional: types.some((type) => elementsOf(type) !== undefined) };
  if (holds("string", "number")) return level;
  if (readsKey)
    throw new CannotSplit((moved) => say("split.cannot.key-type", { ...moved, collection: brief(collection) }));
  return { ...level, collection: `tolist(${collection})`, isPositional: true };
}

function keyedLevel({ collection, key, value }: EntryLoop, noun: string): Level {
  return { collection, key, value, noun, label: "key", conditions: [] };
}

function asItIs(text: string): Level["alone"] {
  return { argument: "for_each", text, value: "each.value" };
}

function typesOf(text: string, planTime: PlanTime): Type[] {
  return planTime
    .valuesOf(text)
    .filter(({ kind }) => kind !== "null")
    .map(typeOf);
}

function elementsOf(type: Type): readonly Type[] | undefined {
  return type.kind === "tuple" ? type.items : type.kind === "list" || type.kind === "set" ? [type.element] : undefined;
}

function asSet(list: string): string {
  const expression = parseSnippet(list);
  return expression.kind === "call" && expression.name === "toset" ? list : `toset(${list})`;
}

/** A condition that holds if the collection is not empty. For the usual `on ? [1] : []`, that is just `on`. */
function hasElements(collection: string): string {
  const choice = unwrapped(parseSnippet(collection));
  if (choice.kind === "conditional" && choice.whenTrue.kind === "tuple" && choice.whenFalse.kind === "tuple") {
    const [whenTrue, whenFalse] = [choice.whenTrue, choice.whenFalse].map(({ items }) => items.length > 0);
    if (whenTrue !== whenFalse) return whenTrue ? textOf(choice.condition) : `!${operand(textOf(choice.condition))}`;
  }
  return `length(${collection}) > 0`;
}

function unknownLength(text: string): CannotSplit {
  return new CannotSplit((moved) => say("split.cannot.unknown-length", { ...moved, collection: brief(text) }));
}

function sensitive(text: string): CannotSplit {
  return new CannotSplit((moved) => say("split.cannot.sensitive", { ...moved, value: brief(text) }));
}
