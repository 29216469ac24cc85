/** Go's regular expressions on JavaScript's engine. One that would mean something else, or could backtrack for long, is unseen. */

import { cachedByText } from "../../text/text-cache";
import { fail, spend } from "../domain/budget";
import { listType, objectType, STRING, type Type, tupleType, UNSEEN_TYPE } from "../domain/types";
import { mapping, nullOf, sequence, string, type Value } from "../domain/value";
import { type Arguments, type Builtins, onStrings } from "./builtin";

interface Pattern {
  readonly regex: RegExp;
  /** A name or nothing, for each group. */
  readonly groups: readonly (string | undefined)[];
  readonly repeats: number;
  /** A repeated group holds a choice, which can take exponential time. */
  readonly nestsRepeats: boolean;
}

const CLASSES = new Map(
  Object.entries({
    alnum: "0-9A-Za-z",
    alpha: "A-Za-z",
    blank: "\\t ",
    digit: "0-9",
    lower: "a-z",
    punct: "!-\\/:-@\\[-`\\{-~",
    space: "\\t-\\r ",
    upper: "A-Z",
    word: "\\w",
    xdigit: "0-9A-Fa-f",
  }),
);
const TOKEN = /\\(?:[pP]\{\w+\}|x\w\w|.)|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|\(\?P?<\w+>|\(\?:?|\{\d+(?:,\d*)?\}|./gsu;
const OUTSIDE_CLASS: Readonly<Record<string, string>> = {
  "\\A": "(?<![^])",
  "\\z": "(?![^])",
  "\\s": "[\\t\\n\\f\\r ]",
  "{": "\\{",
  "}": "\\}",
  "]": "\\]",
};

const compile = cachedByText((written): Pattern | undefined => {
  const [opening = "", flags = ""] = /^\(\?([ims]+)\)/.exec(written) ?? [];
  const tokens = written.slice(opening.length).match(TOKEN) ?? [];
  if (tokens.some((token) => token === "(?" || /^\\[1-9k]/.test(token))) return undefined;
  const isRepeat = (token = ""): boolean => /^(?:[*+]|\{\d.*)$/.test(token);
  const source = tokens.map((token) => (token === "." && !flags.includes("s") ? "[^\\n]" : translated(token))).join("");
  try {
    return {
      regex: new RegExp(source, `gu${flags}`),
      groups: tokens.filter((token) => token[0] === "(" && token !== "(?:").map((token) => /<(\w+)>/.exec(token)?.[1]),
      repeats: tokens.filter(isRepeat).length,
      nestsRepeats: tokens.some((token, at) => token === ")" && isRepeat(tokens[at + 1])),
    };
  } catch {
    return undefined;
  }
});

function translated(token: string): string {
  if (token.startsWith("(?P")) return token.replace("P", "");
  if (token[0] !== "[") return OUTSIDE_CLASS[token] ?? escaped(token);
  return token
    .replace(/^(\[\^?)\]/, "$1\\]")
    .replace(/\\[wds]-|\\./gs, (part) => (part.length === 3 ? `${part.slice(0, 2)}\\-` : escaped(part)))
    .replace(/\[:(\w+):\]/g, (_, name: string) => CLASSES.get(name) ?? "\\");
}

/** JavaScript refuses a needless backslash. */
function escaped(token: string): string {
  return /^\\[ -/:-@[-`{-~]$/.test(token) ? `\\x${token.charCodeAt(1).toString(16)}` : token;
}

function matchesOf(pattern: Pattern, text: string): RegExpExecArray[] | undefined {
  let worst = pattern.nestsRepeats ? 2 ** text.length : text.length;
  for (let repeat = 1; repeat <= pattern.repeats; repeat++) worst *= (text.length + repeat) / (repeat + 1);
  if (worst > 5e7) return undefined;
  const matches: RegExpExecArray[] = [];
  for (const match of text.matchAll(pattern.regex)) {
    const last = matches.at(-1);
    // Go skips an empty match just after another match.
    if (match[0] !== "" || !last || last.index + last[0].length !== match.index) matches.push(match);
    spend(1);
  }
  return matches;
}

function matchType({ groups }: Pattern): Type {
  if (groups.length === 0) return STRING;
  if (groups.every((name) => name === undefined)) return tupleType(groups.map(() => STRING));
  return objectType(groups.map((name) => [name ?? fail(), STRING]));
}

function matchValue({ groups }: Pattern, match: RegExpExecArray): Value {
  const captured = match
    .slice(1)
    .map((text: string | undefined) => (text === undefined ? nullOf(STRING) : string(text)));
  if (groups.length === 0) return string(match[0]);
  if (groups.every((name) => name === undefined)) return sequence(captured);
  return mapping(new Map(captured.map((value, at) => [groups[at] ?? fail(), value])));
}

function resultType(args: Arguments): Type {
  const pattern = args.at(0).kind === "string" ? compile(args.text(0)) : undefined;
  return pattern ? matchType(pattern) : UNSEEN_TYPE;
}

function findAll(args: Arguments): Value[] | undefined {
  const pattern = compile(args.text(0));
  return pattern && matchesOf(pattern, args.text(1))?.map((match) => matchValue(pattern, match));
}

function replace(text: string, wanted: string, replacement: string): string | undefined {
  if (wanted.length < 2 || wanted[0] !== "/" || !wanted.endsWith("/")) {
    const kept = wanted === "" ? ["", ...text, ""] : text.split(wanted);
    spend((kept.length * replacement.length) / 64);
    return kept.join(replacement);
  }
  const pattern = compile(wanted.slice(1, -1));
  const matches = pattern && matchesOf(pattern, text);
  if (!matches) return undefined;
  let result = "";
  let done = 0;
  for (const match of matches) {
    const expanded = replacement.replace(/\$(?:\$|\{(\w+)\}|(\w+))/g, (_, braced?: string, bare?: string) => {
      const name = braced ?? bare;
      return name === undefined ? "$" : ((/^\d+$/.test(name) ? match[Number(name)] : match.groups?.[name]) ?? "");
    });
    spend(expanded.length / 64);
    result += text.slice(done, match.index) + expanded;
    done = match.index + match[0].length;
  }
  return result + text.slice(done);
}

export const regexFunctions: Builtins = {
  replace: onStrings(3, replace),
  regex: {
    takes: [STRING, STRING],
    returns: resultType,
    call(args) {
      const found = findAll(args);
      return found && (found[0] ?? fail());
    },
  },
  regexall: {
    takes: [STRING, STRING],
    returns: (args) => listType(resultType(args)),
    call(args) {
      const found = findAll(args);
      return found && sequence(found, listType(resultType(args)));
    },
  },
};
