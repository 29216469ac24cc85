import { fail, spend } from "../domain/budget";
import { graphemesOf, isOpen, isVague } from "../domain/facts";
import { unknownFrom } from "../domain/trail";
import { BOOL, NUMBER, STRING } from "../domain/types";
import { bool, string, type Value } from "../domain/value";
import {
  type Arguments,
  type Builtin,
  type Builtins,
  itemsIn,
  onStrings,
  STRINGS,
  stringList,
  textIn,
} from "./builtin";

function test(holds: (text: string, part: string) => boolean): Builtin {
  return { takes: [STRING, STRING], returns: BOOL, call: (args) => bool(holds(args.text(0), args.text(1))) };
}

/** One character for one: `ß` has no capital here. */
function eachCharacter(text: string, change: (character: string) => string): string {
  if (/^[\0-\x7f]*$/.test(text)) return change(text);
  spend(text.length >> 2);
  return text.replace(/./gsu, (character) => ([...change(character)].length === 1 ? change(character) : character));
}

function upper(text: string): string {
  return eachCharacter(text, (part) => part.toUpperCase());
}

function trim(text: string, isCut: (character: string) => boolean): string {
  const characters = [...text];
  const isKept = (character: string): boolean => !isCut(character);
  return characters.slice(Math.max(0, characters.findIndex(isKept)), characters.findLastIndex(isKept) + 1).join("");
}

function chomp(text: string): string {
  let end = text.length;
  while (text[end - 1] === "\n" || text[end - 1] === "\r") end--;
  return text.slice(0, end);
}

function startswith(args: Arguments): Value | undefined {
  const [text, start] = [args.at(0), args.at(1)];
  if (isOpen(start)) return start.kind === "unknown" ? unknownFrom([start], BOOL) : undefined;
  if (text.kind !== "unknown") return isOpen(text) ? undefined : bool(textIn(text).startsWith(textIn(start)));
  const { prefix = "" } = text.facts;
  if (prefix.length >= textIn(start).length) return bool(prefix.startsWith(textIn(start)));
  return isVague(text) ? undefined : unknownFrom([text], BOOL);
}

function substr(args: Arguments): Value {
  const [characters, offset, length] = [graphemesOf(args.text(0)), args.whole(1), args.whole(2)];
  const rest = characters.slice(offset);
  return string((length < 0 || (length === 0 && offset < 0) ? rest : rest.slice(0, length)).join(""));
}

export const stringFunctions: Builtins = {
  upper: onStrings(1, upper),
  lower: onStrings(1, (text) => eachCharacter(text.replaceAll("İ", "i"), (part) => part.toLowerCase())),
  title: onStrings(1, (text) => text.replace(/(?<=^|[^\w\u{80}-\u{10ffff}]|\p{White_Space})\p{L}/gu, upper)),
  chomp: onStrings(1, chomp),
  trimspace: onStrings(1, (text) => trim(text, (character) => /\p{White_Space}/u.test(character))),
  trim: onStrings(2, (text, cut) => {
    const characters = new Set(cut);
    return trim(text, (character) => characters.has(character));
  }),
  trimprefix: onStrings(2, (text, start) => (text.startsWith(start) ? text.slice(start.length) : text)),
  trimsuffix: onStrings(2, (text, end) => (text.endsWith(end) ? text.slice(0, text.length - end.length) : text)),
  strrev: onStrings(1, (text) => graphemesOf(text).reverse().join("")),
  startswith: { takes: [STRING, STRING], returns: BOOL, sees: "anything", call: startswith },
  endswith: test((text, end) => text.endsWith(end)),
  strcontains: test((text, part) => text.includes(part)),
  substr: { takes: [STRING, NUMBER, NUMBER], returns: STRING, call: substr },
  indent: {
    takes: [NUMBER, STRING],
    returns: STRING,
    call(args) {
      const [width, lines] = [args.whole(0), args.text(1).split("\n")];
      spend(width < 0 ? fail() : (width * lines.length) / 64);
      return string(lines.join(`\n${" ".repeat(width)}`));
    },
  },
  split: {
    takes: [STRING, STRING],
    returns: STRINGS,
    call: (args) => stringList(args.text(0) === "" ? [...args.text(1)] : args.text(1).split(args.text(0))),
  },
  join: {
    takes: [STRING, STRINGS],
    rest: STRINGS,
    returns: STRING,
    call(args) {
      const texts = args.all.slice(1).flatMap(itemsIn).map(textIn);
      spend((texts.length * args.text(0).length) / 64);
      return string(texts.join(args.text(0)));
    },
  },
};
