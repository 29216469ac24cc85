/** Ways to write the collection of a `for_each` as a map with other keys, the best first. The caller tries them out. */
import { keyText, operand, textWith } from "../../edits/expressions";
import { freeName } from "../../edits/names";
import type { Module } from "../../module/module";
import { namedBy } from "../../resolve/address";
import { namesIn } from "../../resolve/references";
import type { Access, Expression, For, Tuple } from "../../syntax/ast";
import { descendantsOf, stringOf, unwrapped } from "../../syntax/query";
import type { Edit } from "../../text/edit";
import { type Span, spanIn, textOf } from "../../text/span";
import { isMapping, isSequence, membersOf, type Value } from "../../values/domain/value";
import { argumentOf, chainOf } from "./chained-form";

export interface KeyedForm {
  readonly text: string;
  /** Picks the title of the fix. */
  readonly keyedBy: "keys" | "unnamed-keys" | "items" | "unnamed-items" | "field" | "position" | "numbers" | "name";
  /** The collection or the field that the title names. */
  readonly name?: string;
  /** What leads from the new `each.value` to the old one, such as `.id`. */
  readonly pick?: string;
}

export interface Surroundings {
  readonly module: Module;
  valueOf(expression: Expression): Value;
}

export const LIKELY_KEYS = ["name", "key", "id"];

/** If the expression only reads a local, gives that local's value, and so on through further locals. */
export function throughLocals(expression: Expression, module: Module): Expression {
  let current = unwrapped(expression);
  for (let hops = 0; hops < 8; hops++) {
    const named = namedBy(current);
    const local =
      named?.kind === "local" && named.steps.length === 0 ? module.declarations.get(named.address) : undefined;
    const written = local?.block.attributes[0]?.value;
    if (!written || written.source.path.endsWith(".json")) break;
    current = unwrapped(written);
  }
  return current;
}

/** Maps whose values are the items of the list. */
export function* formsOfList(written: Expression, around: Surroundings): Iterable<KeyedForm> {
  const list = throughLocals(written, around.module);
  const map = argumentOf(list, "values");
  if (map) yield { text: textOf(map), ...keyedByPartsOf(map, "keys") };
  if (list.kind === "for" && !list.key) yield* formsOfLoop(list, around);
  if (list.kind === "access") yield* [...formOfChain(list, around.module), ...formOfSplat(list)];
  if (list.kind === "tuple") yield* formOfTuple(list);
  yield* formsOfItems(written, around.valueOf(written));
}

/** The same loop as a map with other keys. */
export function* formsOfLoop(loop: For, around: Surroundings): Iterable<KeyedForm> {
  yield* formOfChain(loop, around.module);
  const { valueName, keyName, collection } = loop;
  const key = keyName?.name ?? unusedIn(loop, isMapping(around.valueOf(collection)) ? "key" : "index");
  const form = (keys: Omit<KeyedForm, "text">, newKey: string): KeyedForm => {
    const edits = keyedLoop(loop, newKey);
    if (newKey === key && !keyName) edits.push({ span: spanIn(loop.source, valueName.start), text: `${key}, ` });
    return { text: textWith(loop, edits), ...keys };
  };
  const value = around.valueOf(collection);
  if (isMapping(value)) yield form(keyedByPartsOf(collection, "keys"), key);
  else if (isSequence(value)) {
    if (value.items.every(({ kind }) => kind === "string"))
      yield form(keyedByPartsOf(collection, "items"), valueName.name);
    for (const field of keyFields(value)) yield form({ keyedBy: "field", name: field }, `${valueName.name}.${field}`);
    if (value.kind !== "set") yield form({ keyedBy: "position" }, key);
  }
}

/** For a list whose items are known. A loop gets its keys in place, so that it does not end up inside another. */
export function* formsOfKnownList(written: Expression, around: Surroundings): Iterable<KeyedForm> {
  const list = unwrapped(written);
  yield* formOfChain(throughLocals(list, around.module), around.module);
  const forms = [...formsOfItems(written, around.valueOf(written))];
  if (list.kind !== "for" || list.key) return yield* forms;
  for (const form of forms.filter(({ keyedBy }) => keyedBy !== "position")) {
    const key = form.name === undefined ? `tostring(${textOf(list.value)})` : fieldOf(list.value, form.name);
    yield key === undefined ? form : { ...form, text: textWith(list, keyedLoop(list, key)) };
  }
  yield* formsOfLoop(list, around);
  yield* forms;
}

/** Nothing where a long expression would have to be repeated. */
function fieldOf(item: Expression, field: string): string | undefined {
  if (item.kind === "name" || item.kind === "access") return `${textOf(item)}.${field}`;
  const value = item.kind === "object" ? item.items.findLast(({ key }) => stringOf(key) === field)?.value : undefined;
  return value && !textOf(value).includes("\n") ? textOf(value) : undefined;
}

function keyedLoop({ source, start, end, key, value }: For, newKey: string): Edit[] {
  if (key) return [{ span: key, text: newKey }];
  return [
    { span: spanIn(source, start, start + 1), text: "{ " },
    { span: spanIn(source, value.start), text: `${newKey} => ` },
    { span: spanIn(source, end - 1, end), text: " }" },
  ];
}

function formOfChain(collection: Expression, module: Module): KeyedForm[] {
  const chain = chainOf(collection, module);
  return chain ? [{ text: chain.address, keyedBy: "keys", name: chain.address, pick: chain.pick }] : [];
}

/** Maps from the items of a collection, or from a field of theirs or their position, to the items. */
function* formsOfItems(written: Expression, value: Value): Iterable<KeyedForm> {
  if (!isSequence(value)) return;
  const [item, index] = [unusedIn(written, "item"), unusedIn(written, "index")];
  const text = written.kind === "conditional" ? operand(textOf(written)) : textOf(written);
  if (value.items.every(({ kind }) => kind === "number"))
    yield { text: `{ for ${item} in ${text} : tostring(${item}) => ${item} }`, keyedBy: "numbers" };
  for (const field of keyFields(value))
    yield { text: `{ for ${item} in ${text} : ${item}.${field} => ${item} }`, keyedBy: "field", name: field };
  if (value.kind !== "set")
    yield { text: `{ for ${index}, ${item} in ${text} : ${index} => ${item} }`, keyedBy: "position" };
}

/** Turns `values(map)[*].id` into a map with the keys of `map`. */
function* formOfSplat(access: Access): Iterable<KeyedForm> {
  const [splat, ...more] = access.steps;
  const map = argumentOf(access.base, "values");
  if (!map || splat?.kind !== "splat" || more.length > 0) return;
  const [key, item] = [unusedIn(access, "key"), unusedIn(access, "item")];
  const text = `{ for ${key}, ${item} in ${textOf(map)} : ${key} => ${item}${splat.steps.map(textOf).join("")} }`;
  yield { text, ...keyedByPartsOf(map, "keys") };
}

/**
 * Turns `[a, b]` into a map. A literal string becomes its own key, and any other item is keyed by the name that it
 * reads.
 */
function* formOfTuple(tuple: Tuple): Iterable<KeyedForm> {
  const { source, start, end, items } = tuple;
  const taken = new Set(items.map(stringOf));
  const edits: Edit[] = [{ span: spanIn(source, start, start + 1), text: "{ " }];
  for (const item of items) {
    const [named] = namesIn(item);
    const wanted = named && [named.name, named.key].filter((part) => part !== undefined).join("_");
    const key = stringOf(item) ?? (wanted && freeName(wanted, (name) => taken.has(name)));
    if (key === undefined) return;
    taken.add(key);
    edits.push({ span: spanIn(source, item.start), text: `${keyText(key)} = ` });
  }
  edits.push({ span: spanIn(source, end - 1, end), text: " }" });
  yield { text: textWith(tuple, edits), keyedBy: "name" };
}

/** The fields in which each item has a known string, with a name that suggests a key. */
function keyFields(collection: Value): string[] {
  const items = membersOf(collection);
  const [first] = items;
  if (!first || !isMapping(first)) return [];
  const fields = [...first.entries.keys()];
  return [
    ...LIKELY_KEYS.filter((field) => fields.includes(field)),
    ...fields.filter((field) => /^\w+_name$/.test(field)),
  ].filter((field) => items.every((item) => isMapping(item) && item.entries.get(field)?.kind === "string"));
}

function unusedIn(expression: Expression, wanted: string): string {
  const names = descendantsOf(expression).flatMap((each) =>
    each.kind === "name" ? [each.name] : each.kind === "for" ? [each.valueName.name] : [],
  );
  return freeName(wanted, (name) => names.includes(name));
}

/** A title names the collection only where it is a short reference. */
function keyedByPartsOf(collection: Span, parts: "keys" | "items"): Omit<KeyedForm, "text"> {
  const name = textOf(collection);
  return /^[\w.-]{1,60}$/.test(name) ? { keyedBy: parts, name } : { keyedBy: `unnamed-${parts}` };
}
