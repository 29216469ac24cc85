/** Picks, for each thing that repeats, instance keys that are known at plan time and as steady as can be had. */
import type { Source } from "../../catalog/kinds/split";
import { operand } from "../../edits/expressions";
import { mentions, mentionsIn, parseSnippet } from "../../edits/snippet";
import { say } from "../../messages/say";
import type { Block } from "../../syntax/ast";
import { attributeOf, unwrapped } from "../../syntax/query";
import { textOf } from "../../text/span";
import type { Type } from "../../values/domain/types";
import { typeOf } from "../../values/domain/value";
import type { EntryLoop } from "./entries";
import type { Foresight } from "./foresight";
import { brief, Obstacle } from "./obstacle";
import { allOf, type Level, ONCE, onlyIf, type Repetition, within } from "./repetition";

export type Foresee = (repetition: Repetition) => Foresight;

/** What a resource's text calls the element of a list of sources. */
export const SOURCE = "tfstrata_source";

/** The owner's own repetition, and the index that picks the instance. */
export function ownerRepetition(owner: Block): { repetition: Repetition; index: string } {
  const count = attributeOf(owner, "count");
  const written = count ?? attributeOf(owner, "for_each");
  if (!written) return { repetition: ONCE, index: "" };
  const text = textOf(written.value);
  const level: Level = count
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
  foresee: Foresee,
): Repetition {
  const foresight = foresee(outer);
  const mayBeNull = written.isOptional && foresight.absencesOf(written.collection).has(null);
  const loop = mayBeNull ? { ...written, collection: `coalesce(${written.collection}, [])` } : written;
  const all = loop.condition ? [...texts, loop.condition] : texts;
  const [iterator = ""] = loop.value.split(".");
  const isReadWhole = (text: string): boolean => mentionsIn(parseSnippet(text)).some(({ path }) => path === iterator);
  if (iterator !== loop.value && all.some(isReadWhole))
    throw new Obstacle((moved) => say("split.cannot.whole-iterator", { ...moved, iterator }));
  const readsKey = all.some((text) => mentions(text, loop.key));
  if (!foresight.hasKnownShape(loop.collection)) throw unknownLength(loop.collection);

  const isSwitch = !readsKey && !all.some((text) => mentions(text, loop.value));
  if (!(isSwitch && makesCount(outer)) && foresight.hasSensitiveShape(loop.collection))
    throw sensitive(loop.collection);
  const inner = isSwitch
    ? onlyIf(outer, hasElements(loop.collection))
    : within(outer, loopLevel(loop, readsKey, foresight));
  return loop.condition ? conditionalRepetition(inner, loop.condition, foresee) : inner;
}

export function conditionalRepetition(outer: Repetition, condition: string, foresee: Foresee): Repetition {
  const foresight = foresee(outer);
  if (!foresight.isKnown(condition))
    throw new Obstacle((moved) => say("split.cannot.unknown-condition", { ...moved, condition: brief(condition) }));
  if (!makesCount(outer) && foresight.isSensitive(condition)) throw sensitive(condition);
  return onlyIf(outer, condition);
}

/** Conditions alone become a `count`, which unlike `for_each` takes a sensitive value. */
function makesCount({ levels }: Repetition): boolean {
  return levels.length === 0;
}

export function sourceRepetition(around: Repetition, written: string, source: Source, foresee: Foresee): Repetition {
  const foresight = foresee(around);
  const given = foresight.absencesOf(written).has(null) ? `coalesce(${written}, [])` : written;
  // A list of strings can take a switch in, which saves a level.
  const takesSwitch = makesCount(around) && around.conditions.length > 0;
  const list = takesSwitch ? `${allOf(around.conditions)} ? ${operand(given)} : []` : given;
  const outer = takesSwitch ? ONCE : around;

  const isSet = typesOf(written, foresight).some(({ kind }) => kind === "set");
  const level = { key: undefined, value: SOURCE, noun: source.noun, conditions: [] };
  const mayComeLate = source.isGenerated && !isSet && foresight.originsOf(written).hasInput;
  const isSensitive = [written, ...(takesSwitch ? around.conditions : [])].some((text) => foresight.isSensitive(text));
  if (!mayComeLate && !isSensitive && foresight.isKnown(written))
    return within(outer, { ...level, collection: asSet(list), label: "value", alone: asItIs(asSet(list)) });
  if (!foresight.hasKnownShape(written)) throw unknownLength(written);
  const indexed: Level = { ...level, collection: isSet ? `tolist(${list})` : list, label: "key" };
  if (!isSensitive) return within(outer, indexed);
  if (!makesCount(outer)) throw sensitive(written);
  const value = `tolist(${given})[count.index]`;
  return within(outer, { ...indexed, alone: { argument: "count", text: `length(${list})`, value } });
}

function loopLevel(loop: EntryLoop, readsKey: boolean, foresight: Foresight): Level {
  const { collection } = loop;
  const level = keyedLevel(loop, "entry");
  const types = typesOf(collection, foresight);
  const are = (test: (type: Type) => boolean): boolean => types.length > 0 && types.every(test);
  const isKeyed = (type: Type): boolean =>
    type.kind === "map" || type.kind === "object" || (type.kind === "set" && type.element.kind === "string");
  if (are(isKeyed)) return { ...level, alone: asItIs(collection) };

  const holds = (...kinds: Type["kind"][]): boolean =>
    are((type) => elementsOf(type)?.every(({ kind }) => kinds.includes(kind)) === true) &&
    types.some((type) => elementsOf(type)?.length);
  if (!readsKey && holds("string", "number") && foresight.makesKeys(collection)) {
    const set = asSet(collection);
    return { ...level, collection: set, label: "value", alone: holds("string") ? asItIs(set) : undefined };
  }
  if (!types.some(({ kind }) => kind === "set") || holds("string", "number")) return level;
  if (readsKey)
    throw new Obstacle((moved) => say("split.cannot.key-type", { ...moved, collection: brief(collection) }));
  return { ...level, collection: `tolist(${collection})` };
}

function keyedLevel({ collection, key, value }: EntryLoop, noun: string): Level {
  return { collection, key, value, noun, label: "key", conditions: [] };
}

function asItIs(text: string): Level["alone"] {
  return { argument: "for_each", text, value: "each.value" };
}

function typesOf(text: string, foresight: Foresight): Type[] {
  return foresight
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

/** `on ? [1] : []` is how a block is switched on. */
function hasElements(collection: string): string {
  const choice = unwrapped(parseSnippet(collection));
  if (choice.kind === "conditional" && choice.whenTrue.kind === "tuple" && choice.whenFalse.kind === "tuple") {
    const [whenTrue, whenFalse] = [choice.whenTrue, choice.whenFalse].map(({ items }) => items.length > 0);
    if (whenTrue !== whenFalse) return whenTrue ? textOf(choice.condition) : `!${operand(textOf(choice.condition))}`;
  }
  return `length(${collection}) > 0`;
}

function unknownLength(text: string): Obstacle {
  return new Obstacle((moved) => say("split.cannot.unknown-length", { ...moved, collection: brief(text) }));
}

function sensitive(text: string): Obstacle {
  return new Obstacle((moved) => say("split.cannot.sensitive", { ...moved, value: brief(text) }));
}
