/** `regex`, `regexall` and `replace`. */
import { fail, spend } from "../domain/budget";
import { listType, objectType, STRING, type Type, tupleType, UNSEEN_TYPE } from "../domain/types";
import { mapping, nullOf, sequence, string, type Value } from "../domain/value";
import { type Arguments, type Builtins, onStrings } from "./builtin";
import { type Match, matchesOf, type Pattern, patternOf } from "./pattern";

/** `$$`, `${name}` or `$name` in a replacement. */
const PLACEHOLDER = /\$(?:\$|\{([\p{L}\p{Nd}_]+)\}|([\p{L}\p{Nd}_]+))/gu;

function matchType({ groups }: Pattern): Type {
  if (groups.length === 0) return STRING;
  if (groups.every((name) => name === undefined)) return tupleType(groups.map(() => STRING));
  return objectType(groups.map((name) => [name ?? fail(), STRING]));
}

function matchValue({ groups }: Pattern, text: string, match: Match): Value {
  if (groups.length === 0) return string(text.slice(match.start, match.end));
  const captured = match.captured.map((part) => (part === undefined ? nullOf(STRING) : string(part)));
  if (groups.every((name) => name === undefined)) return sequence(captured);
  return mapping(new Map(captured.map((value, at) => [groups[at] ?? fail(), value])));
}

function resultType(args: Arguments): Type {
  const pattern = args.at(0).kind === "string" ? patternOf(args.text(0)) : undefined;
  return pattern ? matchType(pattern) : UNSEEN_TYPE;
}

function regex(args: Arguments): Value | undefined {
  const [pattern, text] = [patternOf(args.text(0)), args.text(1)];
  const matches = pattern && matchesOf(pattern, text, 1);
  return matches && matchValue(pattern, text, matches[0] ?? fail());
}

function regexall(args: Arguments): Value | undefined {
  const [pattern, text] = [patternOf(args.text(0)), args.text(1)];
  const values = pattern && matchesOf(pattern, text)?.map((match) => matchValue(pattern, text, match));
  return values && sequence(values, listType(matchType(pattern)));
}

function replace(text: string, wanted: string, replacement: string): string | undefined {
  if (wanted.length < 2 || wanted[0] !== "/" || !wanted.endsWith("/")) {
    const kept = wanted === "" ? ["", ...text, ""] : text.split(wanted);
    spend((kept.length * (replacement.length + 4)) / 64);
    return kept.join(replacement);
  }
  const pattern = patternOf(wanted.slice(1, -1));
  const matches = pattern && matchesOf(pattern, text);
  if (!matches) return undefined;
  let result = "";
  let done = 0;
  for (const match of matches) {
    const groups = [text.slice(match.start, match.end), ...match.captured];
    result += text.slice(done, match.start) + expanded(replacement, pattern, groups);
    done = match.end;
  }
  return result + text.slice(done);
}

/** `texts` holds the whole match, and then each group. */
function expanded(replacement: string, { groups }: Pattern, texts: readonly (string | undefined)[]): string {
  spend(replacement.length / 64);
  return replacement.replace(PLACEHOLDER, (_, braced?: string, bare?: string) => {
    const name = braced ?? bare;
    if (name === undefined) return "$";
    const place = /^(?:0|[1-9]\d*)$/.test(name) ? Number(name) : groups.indexOf(name) + 1 || -1;
    const text = texts[place] ?? "";
    spend(1 + text.length / 64);
    return text;
  });
}

export const regexFunctions: Builtins = {
  replace: onStrings(3, replace),
  regex: { takes: [STRING, STRING], returns: resultType, call: regex },
  regexall: { takes: [STRING, STRING], returns: (args) => listType(resultType(args)), call: regexall },
};
