/** What can be said of the members of a collection that is out of sight. */
import { descend } from "../values/domain/budget";
import { STRING } from "../values/domain/types";
import {
  isMapping,
  isSequence,
  membersOf,
  pairsOf,
  sequence,
  sortedKeys,
  string,
  type Value,
} from "../values/domain/value";
import {
  choice,
  choiceIn,
  digestOf,
  FAILS,
  haveLikeTries,
  isComparable,
  membersOfSet,
  onlyGainsTry,
  setOf,
  term,
  termOf,
  unconverted,
} from "./terms";

/** The instances of a block whose keys are out of sight. One instance stands for all. */
export function unseenInstances(keys: Value, instance: Value): Value {
  return term("instances", [keys, instance]);
}

/** As little of a collection as decides its keys, so that another value under the same key leaves them the same. */
export function keysOf(whole: Value): Value {
  return descend(() => {
    const collection = unconverted(whole);
    if (isMapping(collection)) return setOf(sequence(sortedKeys(collection).map(string)));
    const picked = choiceIn(collection);
    if (picked)
      return choice(
        picked.selector,
        pairsOf(picked.options).map(([label, option]) => [label, keysOf(option)]),
      );
    const { operation, operands = [] } = termOf(collection) ?? {};
    const [first] = operands;
    if (first && (operation === "instances" || operation === "for keys")) return first;
    if (first && operation === "with defaults") return keysOf(first);
    return operation === "merge()" || operation === "try()" ? term(operation, operands.map(keysOf)) : collection;
  });
}

/** Whether every key of `before` is certainly one of `after`. Both come from `keysOf`. Must run inside a cell. */
export function keepsAllKeys(before: Value, after: Value): boolean {
  const isSame = (a: Value, b: Value): boolean => isComparable(digestOf(a)) && digestOf(a) === digestOf(b);
  const isAmong = (some: readonly Value[], all: readonly Value[], holds: typeof isSame): boolean =>
    some.every((a) => all.some((b) => holds(a, b)));
  return descend(() => {
    if (isSame(before, after) || onlyGainsTry(before, after)) return true;
    const [members, allMembers] = [before, after].map(membersOfSet);
    if (members && allMembers) return isAmong(members, allMembers, isSame);
    const [first, second] = [before, after].map(choiceIn);
    if (first && second) {
      // With another option, a `try` around it might no longer fall back.
      if (!isSame(first.selector, second.selector) || first.options.entries.size !== second.options.entries.size)
        return false;
      return pairsOf(first.options).every(([label, option]) => {
        const other = second.options.entries.get(label);
        return !!other && keepsAllKeys(option, other);
      });
    }
    const [ours, theirs] = [termOf(before), termOf(after)];
    if (!ours || ours.operation !== theirs?.operation) return false;
    if (ours.operation === "turns") return isAmong(ours.operands, theirs.operands, isSame);
    if (ours.operation === "merge()") return isAmong(ours.operands, theirs.operands, keepsAllKeys);
    const isPaired =
      ours.operation === "try()" && ours.operands.length === theirs.operands.length && haveLikeTries(before, after);
    return isPaired && ours.operands.every((each, at) => keepsAllKeys(each, theirs.operands[at] as Value));
  });
}

/** `depth` tells apart the variables of loops that lie inside each other. */
export function anyKeyOf(collection: Value, depth: number): Value {
  return term(`key ${depth}`, [keysOf(collection)], STRING);
}

export function memberUnder(key: Value, collection: Value): Value {
  const candidates = candidatesIn(collection);
  if (candidates) return choice(key, candidates);
  return termOf(unconverted(collection), "set") ? key : term("member", [collection, key]);
}

/** All that may be members, each under a label, where only the choice among them is out of sight. */
function candidatesIn(whole: Value): [string, Value][] | undefined {
  return descend(() => {
    const collection = unconverted(whole);
    if (collection === FAILS || collection.kind === "null") return [];
    if (isMapping(collection)) return pairsOf(collection);
    if (isSequence(collection)) return membersOf(collection).map((item, at) => [String(at), item]);
    const { operation, operands = [] } = termOf(collection) ?? {};
    if (operation === "instances" && operands[1]) return [["", operands[1]]];
    if (operation === "for keys" && operands[1]) return candidatesIn(operands[1]);
    const options = choiceIn(collection)?.options;
    const parts = options ? pairsOf(options) : operation === "merge()" ? [...operands.entries()] : undefined;
    const found: [string, Value][] = [];
    for (const [label, part] of parts ?? []) {
      const inner = candidatesIn(part);
      if (!inner) return undefined;
      for (const [key, member] of inner) found.push([JSON.stringify([label, key]), member]);
    }
    return parts && found;
  });
}
