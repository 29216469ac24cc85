/** Attributes, indexes and splats over values out of sight. A step into a choice is taken in each of its options. */
import { descend } from "../values/domain/budget";
import { isMapping, isSequence, pairsOf, sequence, string, type Value } from "../values/domain/value";
import { index, splat } from "../values/language/access";
import { choice, choiceIn, FAILS, term, termOf, unconverted } from "./terms";

/** `base[key]`, which is also `base.key`. */
export function memberAt(whole: Value, key: Value): Value {
  const base = unconverted(whole);
  if (base === FAILS) return FAILS;
  const within = inEachOption(base, (option) => memberAt(option, key));
  if (within) return within;
  const [keys, instance] = termOf(base, "instances")?.operands ?? [];
  if (keys && instance) return choice(sequence([keys, key]), [["", instance]]);
  if (base.kind === "unseen") return term("member", [base, key]);
  if (key.kind !== "unseen") return index(base, key) ?? FAILS;
  if (isMapping(base)) return choice(key, pairsOf(base));
  if (!isSequence(base)) return term("member", [base, key]);
  return choice(
    key,
    base.items.map((item, at) => [String(at), item]),
  );
}

export function splatOver(whole: Value, each: (member: Value) => Value): Value {
  const base = unconverted(whole);
  const within = inEachOption(base, (option) => splatOver(option, each));
  if (within) return within;
  if (base.kind !== "unseen") return splat(base, each) ?? FAILS;
  const [keys, instance] = termOf(base, "instances")?.operands ?? [];
  if (keys && instance) return term("instances", [keys, each(instance)]);
  return term("splat", [base, each(term("member", [base, string("*")]))]);
}

function inEachOption(value: Value, step: (option: Value) => Value): Value | undefined {
  const picked = choiceIn(value);
  if (!picked) return undefined;
  return descend(() =>
    choice(
      picked.selector,
      pairsOf(picked.options).map(([label, option]) => [label, option === FAILS ? FAILS : step(option)]),
    ),
  );
}
