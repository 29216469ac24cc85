import { fail } from "../domain/budget";
import { convert } from "../domain/convert";
import { rounded } from "../domain/numbers";
import { DYNAMIC, NUMBER } from "../domain/types";
import { number } from "../domain/value";
import { type Builtin, type Builtins, numberIn } from "./builtin";

function onNumbers(arity: number, compute: (...numbers: number[]) => number): Builtin {
  return {
    takes: new Array(arity).fill(NUMBER),
    returns: NUMBER,
    call: (args) => number(compute(...args.all.map(numberIn))),
  };
}

function extreme(pick: (a: number, b: number) => number): Builtin {
  return {
    takes: [NUMBER],
    rest: NUMBER,
    returns: NUMBER,
    call: (args) => number(args.all.map(numberIn).reduce((a, b) => pick(a, b))),
  };
}

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

function parseInteger(text: string, base: number): number {
  const digits = /^[-+]?(.+)$/.exec(base <= 36 ? text.toLowerCase() : text)?.[1];
  if (!digits || base < 2 || base > DIGITS.length) fail();
  let size = 0;
  for (const digit of digits) {
    const worth = DIGITS.indexOf(digit);
    size = worth < 0 || worth >= base ? fail() : size * base + worth;
  }
  return text.startsWith("-") ? -size : size;
}

export const numberFunctions: Builtins = {
  abs: onNumbers(1, Math.abs),
  ceil: onNumbers(1, Math.ceil),
  floor: onNumbers(1, Math.floor),
  signum: onNumbers(1, (value) => (Number.isInteger(value) ? Math.sign(value) : fail())),
  pow: onNumbers(2, (base, power) => base ** power),
  // As Terraform has it, to the last bit: `ceil(log(8, 2))` turns on that.
  log: onNumbers(2, (value, base) => Math.log(value) / Math.log(base)),
  min: extreme(Math.min),
  max: extreme(Math.max),
  parseint: {
    takes: [DYNAMIC, NUMBER],
    returns: NUMBER,
    call: (args) => number(parseInteger(args.text(0), args.whole(1))),
  },
  sum: {
    takes: [DYNAMIC],
    returns: NUMBER,
    call(args) {
      const terms = args.items(0).map((item) => convert(item, NUMBER));
      if (terms.some((term) => term.kind === "unseen")) return undefined;
      return terms.length === 0 ? fail() : rounded(terms.reduce((total, term) => total + numberIn(term), 0));
    },
  },
};
