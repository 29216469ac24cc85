/** Doubles standing in for Terraform's 512-bit numbers. */
import { fail } from "./budget";
import { NUMBER } from "./types";
import { number, unseen, type Value } from "./value";

const TRUSTED_DIGITS = 15;

/** The result of arithmetic, without the error that only a double makes: `0.1 + 0.2` is `0.3`. */
export function rounded(result: number): Value {
  if (Number.isInteger(result)) return number(result);
  const near = Number(result.toPrecision(TRUSTED_DIGITS));
  return number(near === Number(result.toPrecision(TRUSTED_DIGITS - 3)) ? near : result);
}

/** Nothing where Terraform would print digits that a double lacks. */
export function numberText(value: number): string | undefined {
  if (Number.isInteger(value)) return String(value);
  const exact = value === Number(value.toPrecision(TRUSTED_DIGITS)) && Math.abs(value) >= 1e-6;
  return exact ? String(value) : undefined;
}

export function parseNumber(text: string): Value {
  if (/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text)) return number(Number(text));
  return /^[-+]?(inf|[\d.]+p[-+]?\d+)$/i.test(text) ? unseen(NUMBER) : fail();
}
