/** `format` and `formatlist`. */
import { fail, spend } from "../domain/budget";
import { convert } from "../domain/convert";
import { graphemesOf, isOpen, startingWith } from "../domain/facts";
import { hasUnknown, isWhollyKnown } from "../domain/inspect";
import { numberText } from "../domain/numbers";
import { hasKnownLength } from "../domain/sets";
import { unknownFrom } from "../domain/trail";
import { BOOL, DYNAMIC, isSequenceType, NUMBER, STRING } from "../domain/types";
import { isSequence, sequence, string, typeOf, unseen, type Value, weightOf } from "../domain/value";
import { type Arguments, type Builtins, STRINGS } from "./builtin";
import { jsonText } from "./json";

const VERB = /%(?:%|([-+# 0]*)([1-9]\d*|)(?:\.(\d*))?(?:\[(\d+)\])?([a-zA-Z])|)/g;
const BASES: Readonly<Record<string, number>> = { d: 10, b: 2, o: 8, x: 16, X: 16 };

function format(template: string, values: readonly Value[]): Value {
  spend(template.length >> 4);
  let next = 0;
  let used = 0;
  let inSight = true;
  const text = template.replace(
    VERB,
    (whole, flags: string, width: string, precision?: string, place?: string, verb?: string) => {
      if (whole === "%%") return "%";
      const at = place ? Number(place) - 1 : next;
      next = at + 1;
      used = Math.max(used, next);
      const value = values[at] ?? fail();
      spend(weightOf(value) + (Number(width || 0) + Number(precision ?? 0)) / 64);
      const body = written(value, verb ?? fail(), flags, precision === undefined ? undefined : Number(precision));
      inSight &&= body !== undefined;
      return padded(body ?? "", verb === "t" ? 0 : Number(width), flags, "dboxXf".includes(verb ?? ""));
    },
  );
  if (used < values.length) fail();
  return inSight ? string(text) : unseen(STRING);
}

function written(value: Value, verb: string, flags: string, precision: number | undefined): string | undefined {
  if (verb === "v") {
    if (value.kind === "number" && !flags.includes("#")) return shortNumber(value.value);
    return value.kind === "string" && !flags.includes("#") ? value.value : jsonText(value);
  }
  if (value.kind === "null" || !"sqtdboxXeEfgG".includes(verb)) fail();
  const given = convert(value, verb === "t" ? BOOL : verb === "s" || verb === "q" ? STRING : NUMBER);
  if (given.kind === "bool") return String(given.value);
  if (given.kind === "string") {
    const cut = precision ? graphemesOf(given.value).slice(0, precision).join("") : given.value;
    return verb === "q" ? jsonText(string(cut)) : cut;
  }
  if (given.kind !== "number" || flags.includes("#")) return undefined;
  const digits = digitsOf(Math.abs(given.value), verb, precision);
  return digits && (given.value < 0 ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "") + digits;
}

/** `%v` turns to an exponent for large and small numbers. */
function shortNumber(value: number): string | undefined {
  return value === 0 || (Math.abs(value) >= 1e-4 && Math.abs(value) < 1e6) ? numberText(value) : undefined;
}

function digitsOf(size: number, verb: string, precision: number | undefined): string | undefined {
  const base = BASES[verb];
  if (base) {
    const digits = (Number.isInteger(size) ? size.toString(base) : fail()).padStart(precision ?? 0, "0");
    return verb === "X" ? digits.toUpperCase() : digits;
  }
  const places = precision ?? 6;
  // A tie is rounded by digits that a double lacks.
  if (verb !== "f" || places > 10 || /^\d*\.\d*50000$/.test(size.toFixed(places + 5))) return undefined;
  return size.toFixed(places);
}

function padded(text: string, width: number, flags: string, isNumber: boolean): string {
  const missing = width && width - graphemesOf(text).length;
  if (missing <= 0) return text;
  if (flags.includes("-")) return text + (flags.includes("0") && !isNumber ? "0" : " ").repeat(missing);
  if (!flags.includes("0")) return " ".repeat(missing) + text;
  return text.replace(isNumber ? /^[-+ ]?/ : /^/, (sign) => sign + "0".repeat(missing));
}

function formatOpen(args: Arguments): Value {
  const [template, ...values] = args.all;
  if (template?.kind !== "string")
    return template?.kind === "null" ? fail() : unknownFrom(args.all, STRING, { vague: args.at(0).kind === "unseen" });
  if (values.every(isWhollyKnown)) return format(template.value, values);
  return unknownFrom(values, STRING, startingWith(template.value.slice(0, Math.max(0, template.value.indexOf("%")))));
}

function formatlist(args: Arguments): Value | undefined {
  if (isOpen(args.at(0))) return unknownFrom([args.at(0)], STRINGS);
  const values = args.all.slice(1);
  const open = values.filter((value) => {
    if (isSequence(value)) return !hasKnownLength(value);
    return isOpen(value) && (isSequenceType(typeOf(value)) || ["dynamic", "unseen"].includes(typeOf(value).kind));
  });
  const causes = open.filter((value) => hasUnknown(value) && typeOf(value).kind !== "unseen");
  if (open.length > 0) return unknownFrom(causes, STRINGS);
  const [length = 1, other] = new Set(values.filter(isSequence).map(({ items }) => items.length));
  if (other !== undefined) fail();
  spend(length * values.length);
  const rows = Array.from({ length }, (_, at) =>
    values.map((value) => (isSequence(value) ? (value.items[at] ?? value) : value)),
  );
  return sequence(
    rows.map((row) => (row.every(isWhollyKnown) ? format(args.text(0), row) : unknownFrom(row, STRING))),
    STRINGS,
  );
}

const FORMATTING = { takes: [STRING], rest: DYNAMIC, sees: "anything", takesNull: true } as const;

export const formatFunctions: Builtins = {
  format: { ...FORMATTING, returns: STRING, call: formatOpen },
  formatlist: { ...FORMATTING, returns: STRINGS, call: formatlist },
};
