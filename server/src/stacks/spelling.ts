/** Strings that name a state or a file, as far as they are in sight. `ANY_TEXT` stands for each part that is not. */
import type { Module } from "../module/module";
import { namedBy } from "../resolve/address";
import { ANY_TEXT } from "../resolve/sources";
import type { Expression } from "../syntax/ast";
import { stringOf, unwrapped } from "../syntax/query";
import { isMapping, UNSEEN, type Value } from "../values/domain/value";

export interface Speller {
  valueFor(expression: Expression): Value;
  /** The expression behind a reference to a local. */
  definitionOf(expression: Expression): Expression | undefined;
}

const MOST_HOPS = 8;

/** Nothing where it is null. What is sensitive counts as out of sight. */
export function spelt(written: Expression, speller: Speller, hops = MOST_HOPS): string | undefined {
  const value = speller.valueFor(written);
  if (value.kind === "null") return undefined;
  if ("value" in value && !value.marks) return String(value.value);
  const expression = unwrapped(written);
  const definition = hops > 0 && speller.definitionOf(expression);
  if (definition) return spelt(definition, speller, hops - 1);
  if (expression.kind !== "template") return ANY_TEXT;
  const parts = expression.parts.map((part) =>
    part.kind === "text"
      ? part.value
      : part.kind === "interpolation"
        ? spelt(part.expression, speller, hops)
        : undefined,
  );
  return parts.map((part) => part ?? ANY_TEXT).join("");
}

/** One for each branch of a condition that is out of sight. */
export function speltEachWay(written: Expression, speller: Speller, hops = MOST_HOPS): string[] {
  const [spelling, expression] = [spelt(written, speller), unwrapped(written)];
  if (spelling === undefined) return [];
  if (isWhole(spelling) || hops === 0) return [spelling];
  const ways =
    expression.kind === "conditional"
      ? [expression.whenTrue, expression.whenFalse]
      : [speller.definitionOf(expression)];
  return ways.flatMap((way) => (way ? speltEachWay(way, speller, hops - 1) : spelling));
}

/** Of a member of an object, such as `workspaces.name`. Nothing where the object certainly lacks it. */
export function speltAt(object: Expression, path: readonly string[], speller: Speller): string | undefined {
  let value: Value | undefined = speller.valueFor(object);
  for (const name of path) value = value && (isMapping(value) && !value.marks ? value.entries.get(name) : UNSEEN);
  if (!value || value.kind === "null") return undefined;
  if ("value" in value && !value.marks) return String(value.value);
  const written = path.reduce<Expression | undefined>((outer, name) => outer && itemOf(outer, name, speller), object);
  return written ? spelt(written, speller) : ANY_TEXT;
}

function itemOf(written: Expression, name: string, speller: Speller, hops = MOST_HOPS): Expression | undefined {
  const object = unwrapped(written);
  if (object.kind === "object") return object.items.findLast(({ key }) => stringOf(key) === name)?.value;
  const inner =
    object.kind === "call" && object.name === "merge" ? object.arguments.at(-1) : speller.definitionOf(object);
  return inner && hops > 0 ? itemOf(inner, name, speller, hops - 1) : undefined;
}

export function isWhole(spelling: string): boolean {
  return !spelling.includes(ANY_TEXT);
}

export function localBehind(expression: Expression, { declarations }: Module): Expression | undefined {
  const named = namedBy(expression);
  const isLocal = named?.kind === "local" && named.steps.length === 0;
  return isLocal ? declarations.get(named.address)?.block.attributes[0]?.value : undefined;
}
