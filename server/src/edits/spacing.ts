/** What tokens mean for layout: which ones nest, and which neighbours have a space between them. */
import type { Token } from "../syntax/tokens";

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
const BEFORE_A_SIGN = new Set("( [ { = : , ? + - * / % == != < <= > >= && || !".split(" "));

export function isSymbol(token: Token | undefined, text: string): boolean {
  return token?.kind === "symbol" && token.text === text;
}

/** 1 for a token that opens a bracket or a template sequence, -1 for one that closes it. */
export function nestingOf({ kind, text }: Token): number {
  if (kind !== "symbol") return kind === "sequence-open" ? 1 : kind === "sequence-close" ? -1 : 0;
  return text === "(" || text === "[" || text === "{" ? 1 : text === ")" || text === "]" || text === "}" ? -1 : 0;
}

/** Every token is one of HCL's, and everything that opens is closed by its own kind. */
export function isSound(tokens: readonly Token[]): boolean {
  const open: Token[] = [];
  for (const token of tokens) {
    if (token.kind === "invalid" || token.text === "") return false;
    const change = token.depthChange;
    if (change > 0) open.push(token);
    else if (change < 0 && !closes(token, open.pop())) return false;
  }
  return open.length === 0;
}

function closes(closer: Token, opener: Token | undefined): boolean {
  if (opener?.kind === "symbol") return isSymbol(closer, CLOSERS[opener.text] ?? "");
  return opener?.kind.replace("-open", "-close") === closer.kind;
}

/** Tokens of one line as text. */
export function spaced(tokens: readonly Token[]): string {
  let text = "";
  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1];
    text += next && hasSpaceBetween(token, next, tokens[index - 1]) ? `${token.text} ` : token.text;
  }
  return text;
}

function hasSpaceBetween(left: Token, right: Token, earlier: Token | undefined): boolean {
  const leftSymbol = left.kind === "symbol" ? left.text : "";
  const rightSymbol = right.kind === "symbol" ? right.text : "";

  if (left.kind === "name" && (rightSymbol === "(" || rightSymbol === "::")) return false;
  if (leftSymbol === "::" && right.kind === "name") return false;
  if (leftSymbol === "." || rightSymbol === "." || rightSymbol === "," || rightSymbol === "...") return false;
  if (leftSymbol === ",") return true;
  if (left.kind === "text" || left.kind === "quote-open" || left.kind === "heredoc-open") return false;
  if (right.kind === "text" || right.kind === "quote-close" || right.kind === "heredoc-close") return false;
  // In `for x in [a]` the bracket is no index.
  if (left.kind === "name" && left.text === "in" && earlier?.kind === "name") return true;
  if (rightSymbol === "[" && (left.kind === "name" || left.kind === "number" || nestingOf(left) < 0)) return false;
  if (leftSymbol === "!") return false;
  if (leftSymbol === "-") return !!earlier && !(earlier.kind === "symbol" && BEFORE_A_SIGN.has(earlier.text));
  if (leftSymbol === "{" || rightSymbol === "}") return leftSymbol + rightSymbol !== "{}";
  if (left.kind === "sequence-open") return rightSymbol === "{";
  if (right.kind === "sequence-close") return leftSymbol === "}";
  if (left.kind === "sequence-close" && right.kind === "sequence-open") return false;
  return nestingOf(left) <= 0 && nestingOf(right) >= 0;
}
