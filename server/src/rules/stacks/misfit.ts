/** Finds the part of a value that its type refuses, since a long value is hard to compare with a long type. */
import { unlessFailing, withinBudget } from "../../values/domain/budget";
import { convert, type ObjectConstraint } from "../../values/domain/convert";
import { isCollectionType, type Type } from "../../values/domain/types";
import { isMapping, isSequence, pairsOf, type Value } from "../../values/domain/value";

export interface Misfit {
  /** As in `[0].size`. Empty for the value itself. */
  readonly steps: string;
  readonly type: Type;
  /** A required attribute that is not given. */
  readonly lacks?: string | undefined;
}

export function fits(value: Value, type: Type): boolean {
  return withinBudget(() => unlessFailing(() => convert(value, type)) !== undefined, true);
}

/** For a value that does not fit. */
export function misfitIn(value: Value, type: Type, steps = ""): Misfit {
  const [step, member, memberType] = membersOf(value, type).find(([, each, part]) => !fits(each, part)) ?? [];
  if (member && memberType) return misfitIn(member, memberType, steps + step);
  if (type.kind !== "object" || !isMapping(value)) return { steps, type };
  const { optional }: ObjectConstraint = type;
  return {
    steps,
    type,
    lacks: [...type.attributes.keys()].find((name) => !value.entries.get(name) && !optional?.has(name)),
  };
}

function membersOf(value: Value, type: Type): (readonly [step: string, Value, Type])[] {
  if (type.kind === "object" && isMapping(value))
    return [...type.attributes].flatMap(([name, part]) => {
      const member = value.entries.get(name);
      return member ? [[`.${name}`, member, part] as const] : [];
    });
  if (!isCollectionType(type)) return [];
  if (type.kind !== "map")
    return isSequence(value) ? value.items.map((item, at) => [`[${at}]`, item, type.element]) : [];
  return isMapping(value)
    ? pairsOf(value).map(([key, member]) => [`[${JSON.stringify(key)}]`, member, type.element])
    : [];
}
