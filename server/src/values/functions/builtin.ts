/** What all built-in functions share: how arguments are converted, and how nulls, unknowns and marks pass. */
import type { Call } from "../../syntax/ast";
import { fail, spend } from "../domain/budget";
import { convert } from "../domain/convert";
import { isOpen } from "../domain/facts";
import { hasUnknown, hasUnseen, isWhollyKnown } from "../domain/inspect";
import { joinMarks, marked, marksWithin, unmarked, unmarkedDeeply } from "../domain/marks";
import { unknownFrom } from "../domain/trail";
import { DYNAMIC, listType, STRING, type Type, withAnyUnseen } from "../domain/types";
import { isSequence, type Marks, sequence, string, unknown, unseen, type Value, weightOf } from "../domain/value";
import { spendOnPass } from "../language/cost";
import type { Evaluate, World } from "../language/scope";

export interface Context {
  readonly call: Call;
  readonly world: World;
  readonly evaluate: Evaluate;
}

export interface Builtin {
  readonly takes: readonly Type[];
  /** The type of any further arguments. */
  readonly rest?: Type;
  /** The type of a result that is not known. */
  readonly returns: Type | ((args: Arguments) => Type);
  /**
   * How much `call` copes with. By default it gets wholly known arguments; with `parts`, known
   * collections that may hold anything; with `anything`, arguments that are unknown or unseen themselves.
   */
  readonly sees?: "parts" | "anything";
  /** By default every mark moves to the result. With `outer`, those inside an argument stay; with `own`, all do. */
  readonly marks?: "outer" | "own";
  /**
   * How much of its arguments a function that `sees` more goes over, which the budget is charged for. By default, each one's
   * own members; with `little`, the same few however many there are; with `all`, whatever lies inside them too.
   */
  readonly reads?: "little" | "all";
  readonly takesNull?: boolean;
  /** An unknown result does not rule out null. */
  readonly givesNull?: boolean;
  /** Nothing makes the result unseen. */
  call(args: Arguments, context: Context): Value | undefined;
}

export type Builtins = Readonly<Record<string, Builtin>>;

export const STRINGS = listType(STRING);

/** The converted arguments of a call. Asking for what one is not fails, as the function would. */
export class Arguments {
  constructor(readonly all: readonly Value[]) {}

  at(place: number): Value {
    return this.all[place] ?? fail();
  }

  text(place: number): string {
    return textIn(this.at(place));
  }

  number(place: number): number {
    return numberIn(this.at(place));
  }

  whole(place: number): number {
    const value = this.number(place);
    return Number.isInteger(value) ? value : fail();
  }

  items(place: number): readonly Value[] {
    return itemsIn(this.at(place));
  }
}

export function textIn(value: Value): string {
  return value.kind === "string" ? value.value : fail();
}

export function numberIn(value: Value): number {
  return value.kind === "number" ? value.value : fail();
}

export function itemsIn(value: Value): readonly Value[] {
  return isSequence(value) ? value.items : fail();
}

export function stringList(texts: readonly string[]): Value {
  spend(texts.length);
  return sequence(texts.map(string), STRINGS);
}

/** A function from strings to a string. */
export function onStrings(arity: number, compute: (...texts: string[]) => string | undefined): Builtin {
  return {
    takes: new Array(arity).fill(STRING),
    returns: STRING,
    call(args) {
      const result = compute(...args.all.map(textIn));
      return result === undefined ? undefined : string(result);
    },
  };
}

export function invoke(builtin: Builtin, given: readonly Value[], context: Context): Value {
  const { takes, rest } = builtin;
  if (given.length < takes.length || (given.length > takes.length && !rest)) fail();
  let marks: Marks | undefined;
  const values = given.map((argument, at) => {
    const type = takes[at] ?? rest ?? DYNAMIC;
    // Making a set compares its members whole.
    if (type.kind === "set") spend(weightOf(argument));
    else if (builtin.reads !== "little" || type !== DYNAMIC) spendOnPass(argument);
    const value = convert(argument, type);
    if (value.kind === "null" && !builtin.takesNull) fail();
    if (builtin.marks === "own") return value;
    marks = joinMarks(marks, builtin.marks ? value.marks : marksWithin(value));
    return builtin.marks ? unmarked(value) : unmarkedDeeply(value);
  });
  return marked(resultOf(builtin, new Arguments(values), context), marks);
}

function resultOf(builtin: Builtin, args: Arguments, context: Context): Value {
  const { sees, returns, givesNull } = builtin;
  const type = (): Type => (typeof returns === "function" ? returns(args) : returns);
  const stopping = sees === "anything" ? [] : args.all.filter(sees ? isOpen : (value) => !isWhollyKnown(value));
  if (stopping.length > 0) {
    if (!stopping.some(hasUnknown)) return unseen(withAnyUnseen(type()));
    const untyped = stopping.some((value) => value.kind === "unknown" && value.type.kind === "dynamic");
    return unknownFrom(stopping, untyped ? DYNAMIC : type(), { notNull: !givesNull, vague: stopping.some(hasUnseen) });
  }
  if (!sees || builtin.reads === "all") for (const value of args.all) spend(weightOf(value));
  const result = builtin.call(args, context) ?? unseen(withAnyUnseen(type()));
  if (result.kind !== "unknown" || givesNull || result.facts.notNull) return result;
  return marked(unknown(result.type, result.trail, { ...result.facts, notNull: true }), result.marks);
}
