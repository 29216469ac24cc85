import type { For, Loop } from "../../syntax/ast";
import { fail, spend } from "../domain/budget";
import { isOpen } from "../domain/facts";
import { markedLike } from "../domain/marks";
import { lostAt, unknownFrom } from "../domain/trail";
import { BOOL, DYNAMIC, isPrimitiveType, STRING, UNSEEN_SEQUENCE } from "../domain/types";
import {
  isMapping,
  isSequence,
  mapping,
  number,
  pairsOf,
  sequence,
  string,
  typeOf,
  UNSEEN,
  unseen,
  type Value,
} from "../domain/value";
import { operand } from "./operators";
import { bind, type Evaluate, type Scope } from "./scope";

/** The key and value of each member of a known collection. */
export function iterate(collection: Value): (readonly [key: Value, value: Value])[] {
  if (isMapping(collection)) return pairsOf(collection).map(([key, value]) => [string(key), value]);
  if (!isSequence(collection)) fail();
  return collection.items.map((item, at) => [collection.kind === "set" ? item : number(at), item]);
}

export function turnsOf({ keyName, valueName }: Loop, collection: Value, scope: Scope): Scope[] {
  const pairs = iterate(collection);
  spend(pairs.length);
  return pairs.map(([key, value]) => bind(keyName ? bind(scope, keyName.name, key) : scope, valueName.name, value));
}

export function evaluateFor(loop: For, scope: Scope, evaluate: Evaluate): Value {
  const collection = evaluate(loop.collection, scope);
  const outOfSight = loop.key ? UNSEEN : unseen(UNSEEN_SEQUENCE);
  if (collection.kind === "unseen") return markedLike(outOfSight, [collection]);
  if (collection.kind === "unknown")
    return isPrimitiveType(typeOf(collection)) ? fail() : markedLike(unknownFrom([collection], DYNAMIC), [collection]);

  /** The conditions and keys that pass a mark or a doubt on to the whole result. */
  const telling: Value[] = [collection];
  let lost: Value | undefined;
  const items: Value[] = [];
  const groups = new Map<string, Value[]>();
  for (const turn of turnsOf(loop, collection, scope)) {
    if (loop.condition) {
      const test = operand(evaluate(loop.condition, turn), BOOL);
      if (test.marks || isOpen(test)) telling.push(test);
      if (test.kind === "unknown") lost ??= lostAt(test, loop.condition, "trail.unknown-filter");
      if (test.kind !== "bool" || !test.value) continue;
    }
    if (!loop.key) {
      items.push(evaluate(loop.value, turn));
      continue;
    }
    const key = operand(evaluate(loop.key, turn), STRING);
    if (key.marks || isOpen(key)) telling.push(key);
    if (key.kind === "unknown") lost ??= lostAt(key, loop.key, "trail.unknown-key");
    if (key.kind !== "string") continue;
    const group = groups.get(key.value) ?? [];
    if (group.push(evaluate(loop.value, turn)) > 1 && !loop.groups) fail();
    groups.set(key.value, group);
  }
  if (lost) return markedLike(unknownFrom([lost], DYNAMIC), telling);
  if (telling.some(isOpen)) return markedLike(outOfSight, telling);
  if (!loop.key) return markedLike(sequence(items), telling);
  const entries = new Map<string, Value>();
  for (const [key, group] of groups) entries.set(key, loop.groups ? sequence(group) : (group[0] ?? UNSEEN));
  return markedLike(mapping(entries), telling);
}
