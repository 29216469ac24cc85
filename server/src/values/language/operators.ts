/** Arithmetic, comparison, logic and the conditional, on values. An operand that failed is `undefined`. */
import type { BinaryOperator } from "../../syntax/ast";
import { fail, spend } from "../domain/budget";
import { convert } from "../domain/convert";
import { equals } from "../domain/equality";
import { factsOf, isOpen, isVague } from "../domain/facts";
import { joinMarks, marked, markedLike, marksWithin } from "../domain/marks";
import { rounded } from "../domain/numbers";
import { unknownFrom } from "../domain/trail";
import {
  BOOL,
  DYNAMIC,
  isCollectionType,
  mentions,
  NUMBER,
  sameType,
  type Type,
  UNSEEN_TYPE,
  withAnyUnseen,
} from "../domain/types";
import { unify } from "../domain/unify";
import { bool, type Facts, type Marks, nullOf, number, typeOf, unseen, type Value, weightOf } from "../domain/value";
import { spendOnPass } from "./cost";

const ARITHMETIC: Partial<Record<BinaryOperator, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
};

export function operand(value: Value, type: Type): Value {
  if (value.kind !== type.kind) spendOnPass(value);
  return value.kind === "null" ? fail() : convert(value, type);
}

export function negate(value: Value): Value {
  const given = operand(value, NUMBER);
  return marked(given.kind === "number" ? number(-given.value) : unknownFrom([given], NUMBER), value.marks);
}

export function not(value: Value): Value {
  const given = operand(value, BOOL);
  return marked(given.kind === "bool" ? bool(!given.value) : unknownFrom([given], BOOL), value.marks);
}

export function operate(operator: Exclude<BinaryOperator, "&&" | "||">, left: Value, right: Value): Value {
  if (operator === "==" || operator === "!=") {
    spend(Math.min(weightOf(left), weightOf(right)) >> 1);
    const same = equals(left, right);
    return marked(operator === "==" ? same : not(same), joinMarks(marksWithin(left), marksWithin(right)));
  }
  const [a, b] = [operand(left, NUMBER), operand(right, NUMBER)];
  const calculate = ARITHMETIC[operator];
  if (!calculate) return markedLike(operator[0] === "<" ? less(a, b, operator) : less(b, a, operator), [a, b]);
  const known = a.kind === "number" && b.kind === "number";
  return markedLike(known ? rounded(calculate(a.value, b.value)) : unknownFrom([a, b], NUMBER), [a, b]);
}

function less(a: Value, b: Value, operator: BinaryOperator): Value {
  const orEqual = operator.endsWith("=");
  if (a.kind === "number" && b.kind === "number") return bool(orEqual ? a.value <= b.value : a.value < b.value);
  const [low, high] = [boundsOf(a), boundsOf(b)];
  if (low.max < high.min) return bool(true);
  // For `<=` Terraform asks `<` and `==` apart, so bounds that only touch settle nothing.
  if (low.min > high.max && (!orEqual || !isOpen(a) || !isOpen(b))) return bool(false);
  return isVague(a) || isVague(b) ? unseen(BOOL) : unknownFrom([a, b], BOOL);
}

function boundsOf(value: Value): { min: number; max: number } {
  const { min = value.kind === "unknown" && isCollectionType(value.type) ? 0 : -Infinity, max = Infinity } =
    factsOf(value);
  return { min, max };
}

/** Either side can settle it, and then a failure of the other is forgiven. */
export function logical(operator: "&&" | "||", left: Value | undefined, right: Value | undefined): Value {
  const deciding = operator === "||";
  const sides = [left, right].filter((side) => side !== undefined).map((side) => convert(side, BOOL));
  if (sides.some((side) => side.kind === "null")) return unseen(BOOL);
  if (sides.some((side) => side.kind === "bool" && side.value === deciding)) return markedLike(bool(deciding), sides);
  if (sides.some((side) => side.kind === "unseen")) return markedLike(unseen(BOOL), sides);
  if (!left || (!right && left.kind !== "unknown")) fail();
  return markedLike(sides.some(isOpen) ? unknownFrom(sides, BOOL) : bool(!deciding), sides);
}

/** A branch that failed still has a type, which shapes the other. */
export interface Branch {
  readonly value: Value;
  readonly failed: boolean;
}

export function choose(condition: Value, whenTrue: Branch, whenFalse: Branch): Value {
  const [yes, no] = [whenTrue.value, whenFalse.value];
  const test = operand(condition, BOOL);
  const type = commonType(yes, no);
  const marks = marksBesideResult([test, yes, no]);
  if (test.kind === "bool") {
    const taken = test.value ? whenTrue : whenFalse;
    return taken.failed ? fail() : marked(convert(taken.value, type), marks);
  }
  if (test.kind !== "unknown") return marked(unseen(withAnyUnseen(type)), marks);
  spendOnPass(yes);
  return marked(eitherOf(test, yes, no, type), marks);
}

function marksBesideResult(parts: readonly Value[]): Marks | undefined {
  const marks = parts.map((part) => part.marks).reduce(joinMarks);
  return marks?.sensitive ? { ...marks, sensitive: { ...marks.sensitive, isBesideResult: true } } : marks;
}

function commonType(yes: Value, no: Value): Type {
  const [a, b] = [typeOf(yes), typeOf(no)];
  if (a.kind === "dynamic" && yes.kind === "null" && !yes.marks) return b;
  if (b.kind === "dynamic" && no.kind === "null" && !no.marks) return a;
  if (a.kind === "dynamic" || b.kind === "dynamic") return DYNAMIC;
  if (a !== b) [yes, no].forEach(spendOnPass);
  return unify([a, b]) ?? (mentions(a, "dynamic") || mentions(b, "dynamic") ? UNSEEN_TYPE : fail());
}

/** Under an unknown condition, what holds for both branches survives. */
function eitherOf(test: Value, yes: Value, no: Value, type: Type): Value {
  if (yes.kind === "null" && no.kind === "null") return nullOf(type);
  const [a, b] = [factsOf(yes), factsOf(no)];
  const facts: Facts = { notNull: !!a.notNull && !!b.notNull, vague: isVague(yes) || isVague(no) };
  const bounded = type.kind === "number" || type.kind === "unseen" || isCollectionType(type);
  // Branches that we cannot see may both be null, or have the same bounds, and then the result is known.
  const mayBeNull = (value: Value): boolean => value.kind === "null" || value.kind === "unseen";
  if ((mayBeNull(yes) && mayBeNull(no)) || (bounded && (facts.vague || mentions(type, "unseen")))) return unseen(type);
  if (!bounded || !sameType(typeOf(yes), typeOf(no))) return unknownFrom([test], type, facts);
  const [first, second] = [boundsOf(yes), boundsOf(no)];
  const min = Math.min(first.min, second.min);
  const max = Math.max(first.max, second.max);
  return unknownFrom([test], type, { ...facts, min: type.kind === "number" ? min : Math.max(min, 0), max });
}
