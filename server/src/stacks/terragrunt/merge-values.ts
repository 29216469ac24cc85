/** How Terragrunt puts a value over that of an include. What is out of sight keeps both sides, so that an edit to either shows. */
import { withinBudget } from "../../values/domain/budget";
import { isOpen } from "../../values/domain/facts";
import { UNSEEN_TYPE } from "../../values/domain/types";
import { isMapping, isSequence, mapping, pairsOf, sequence, UNSEEN, type Value } from "../../values/domain/value";

export function madeOf(operation: string, operands: readonly Value[]): Value {
  return { kind: "unseen", type: UNSEEN_TYPE, term: { operation, operands } };
}

export function shallowlyMerged(earlier: Value, later: Value): Value {
  return isMapping(earlier) && isMapping(later)
    ? mapping(new Map([...pairsOf(earlier), ...pairsOf(later)]))
    : madeOf("shallow merge", [earlier, later]);
}

/** Lists are joined and maps merged. Anything else wins whole, also `null` and `false`. */
export function deeplyMerged(earlier: Value, later: Value): Value {
  return withinBudget(() => merged(earlier, later), UNSEEN);
}

function merged(earlier: Value, later: Value): Value {
  if (isPlain(earlier) || isPlain(later)) return later;
  if (isOpen(earlier) || isOpen(later)) return madeOf("deep merge", [earlier, later]);
  if (isSequence(earlier) && isSequence(later)) return sequence([...earlier.items, ...later.items]);
  if (!isMapping(earlier) || !isMapping(later)) return later;
  const entries = new Map(pairsOf(earlier));
  for (const [key, member] of pairsOf(later)) {
    const before = entries.get(key);
    entries.set(key, before ? merged(before, member) : member);
  }
  return mapping(entries);
}

function isPlain(value: Value): boolean {
  return "value" in value || value.kind === "null";
}
