/** The old spellings that `terraform fmt` replaces: bare labels, `"${x}"` as a whole value, and legacy type names. */
import { scan, type Token } from "../syntax/tokens";
import { isSymbol } from "./spacing";

const LEGACY_TYPES = new Map([
  ["list", "list(any)"],
  ["map", "map(any)"],
  ["set", "set(any)"],
  ['"string"', "string"],
  ['"list"', "list(string)"],
  ['"map"', "map(string)"],
]);

/** The tokens must pass `isSound`. The tokens that it adds have no meaningful offsets. */
export function modernized(tokens: readonly Token[]): Token[] {
  const result: Token[] = [];
  const enclosing: string[] = [];
  /** The first word of the attribute or block header that is being read. */
  let word: string | undefined;

  for (let at = 0, token = tokens[0]; token; token = tokens[++at]) {
    const isLabel = token.kind === "name" && word !== undefined;
    result.push(...(isLabel ? scan(`"${token.text}"`) : [token]));

    if (token.kind === "name") word ??= token.text;
    else if (isSymbol(token, "=")) {
      while (tokens[at + 1]?.kind === "comment") result.push(...tokens.slice(++at, at + 1));
      const value = tokens.slice(at + 1, valueEnd(tokens, at + 1));
      const isType = word === "type" && enclosing.join() === "variable";
      for (const each of isType ? modernType(value) : withoutWrapper(value)) result.push(each);
      at += value.length;
    } else if (isSymbol(token, "{")) enclosing.push(word ?? "");
    else if (isSymbol(token, "}")) enclosing.pop();

    if (token.kind === "newline" || token.kind === "symbol") word = undefined;
  }
  return result;
}

/** The index after the last token of a value, which leaves out the comments that follow it. */
function valueEnd(tokens: readonly Token[], start: number): number {
  let end = start;
  let depth = 0;
  for (let at = start, token = tokens[at]; token; token = tokens[++at]) {
    depth += token.depthChange;
    if (depth < 0 || (depth === 0 && token.kind === "newline")) break;
    if (token.kind !== "comment") end = at + 1;
  }
  return end;
}

function modernType(value: readonly Token[]): readonly Token[] {
  const modern = LEGACY_TYPES.get(value.map((token) => token.text).join(""));
  return modern ? [...scan(modern)] : value;
}

function withoutWrapper(value: readonly Token[]): readonly Token[] {
  if (value[0]?.kind !== "quote-open" || !value[1]?.text.startsWith("${") || value[1].kind === "text") return value;
  if (value.at(-1)?.kind !== "quote-close" || !isOneGroup(value.slice(1, -1))) return value;

  const inside = value.slice(2, -2);
  const isCode = (token: Token): boolean => token.kind !== "newline";
  const inner = inside.slice(inside.findIndex(isCode), inside.findLastIndex(isCode) + 1);
  // Without the `"${ }"` around them, these would lose a line break that they need.
  const needsBreak = (token: Token | undefined): boolean =>
    token?.kind === "heredoc-close" || (token?.kind === "comment" && !token.text.startsWith("/*"));
  if (inner.length === 0 || needsBreak(inner.at(-1))) return value;

  const isParenthesized = isSymbol(inner[0], "(") && isOneGroup(inner);
  return inner.every(isCode) || isParenthesized ? inner : [...scan("("), ...inner, ...scan(")")];
}

/** The first token opens what the last one closes. */
function isOneGroup(tokens: readonly Token[]): boolean {
  let depth = 0;
  return tokens.every((token, index) => {
    depth += token.depthChange;
    return depth > 0 === index < tokens.length - 1;
  });
}
