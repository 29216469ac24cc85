/** Finds the tokens of one attribute or block, and the faults that brackets, quotes and line breaks alone reveal. */
import { say } from "../messages/say";
import { checkNesting, Fault } from "./fault";
import { markerOf, Scanner, type Token, tokenOf } from "./tokens";

interface Open {
  readonly token: Token;
  /** A line break ends an item in a body or an object, and is a blank anywhere else. */
  holds: "body" | "object" | "other";
}

const CLOSERS: Readonly<Record<string, string>> = {
  "{": "}",
  "[": "]",
  "(": ")",
  "quote-open": "quote-close",
  "heredoc-open": "heredoc-close",
  "sequence-open": "sequence-close",
};
const NEEDS_MORE = /^(?:[-+/%=!<>?:.]|[=!<>]=|=>|&&|\|\|)$/;

/**
 * The tokens from `from` to the line break that ends the statement, without comments, template text and
 * line breaks that mean nothing. One that parts an object's items is given as a comma.
 */
export function readStatement(text: string, from: number): Token[] {
  return readTokens(text, from, undefined);
}

interface Around {
  /** A line break does not end the value. */
  readonly isInBrackets: boolean;
  /** How many brackets are open. */
  readonly depth: number;
}

/** The tokens of one value, as `readStatement` gives them. There is at least one. */
export function readValue(text: string, from: number, around: Around): Token[] {
  const tokens = readTokens(text, from, around);
  if (tokens.length === 0) throw new Fault({ start: from, end: from }, say("syntax.no-item"));
  return tokens;
}

function readTokens(text: string, from: number, around: Around | undefined): Token[] {
  const tokens: Token[] = [];
  const open: Open[] = [];
  let inValue = around !== undefined;
  let suspect: Token | undefined;

  const scanner = new Scanner(text, from, true);
  for (let token = scanner.next(); token; token = scanner.next()) {
    const inner = open.length > 0 ? open[open.length - 1] : undefined;
    const last = tokens.length > 0 ? tokens[tokens.length - 1] : undefined;
    if (token.kind === "comment" || token.kind === "text") continue;
    if (token.kind === "invalid") throw invalidText(token);
    if (around && !inner && endsValue(token, around)) break;
    if (token.kind === "newline") {
      if (around && !inner) continue;
      if (inner?.holds === "other" || !last) continue;
      checkLineEnd(last);
      if (!inner) break;
      if (inner.holds === "body") {
        inValue = false;
        if (last.kind !== "newline") tokens.push(token);
      } else if (last !== inner.token && last.text !== ",") tokens.push(tokenOf("symbol", token.start, token.end, ","));
      continue;
    }

    const change = token.depthChange;
    if (change > 0) {
      checkNesting(open.length + (around?.depth ?? 0), token);
      open.push({ token, holds: token.text !== "{" ? "other" : inValue ? "object" : "body" });
    } else if (change < 0) {
      if (!inner) throw new Fault(token, say("syntax.closes-nothing", { bracket: token.text }));
      if (!closes(token, inner.token)) throw unclosed(suspect ?? inner.token);
      if (!suspect && closesTooFarLeft(text, token, inner.token)) suspect = inner.token;
      open.pop();
    } else if (token.text === "=") inValue = true;
    else if (token.text === "for" && inner?.holds === "object" && last === inner.token) inner.holds = "other";
    tokens.push(token);
  }

  const unfinished = open.at(-1);
  if (unfinished) throw unclosed(suspect ?? unfinished.token);
  const last = tokens.at(-1);
  if (last) checkLineEnd(last);
  return tokens;
}

function endsValue({ kind, text, depthChange }: Token, { isInBrackets }: Around): boolean {
  return kind === "newline" ? !isInBrackets : kind === "symbol" && (depthChange < 0 || text === "," || text === "...");
}

function closes(closer: Token, opener: Token): boolean {
  if (opener.kind === "symbol") return closer.kind === "symbol" && closer.text === CLOSERS[opener.text];
  return closer.text !== "" && closer.kind === CLOSERS[opener.kind];
}

/** A bracket that starts a line left of its opener's line most likely belongs to an outer opener. */
function closesTooFarLeft(text: string, closer: Token, opener: Token): boolean {
  if (closer.kind !== "symbol") return false;
  let lineStart = closer.start;
  while (text[lineStart - 1] === " " || text[lineStart - 1] === "\t") lineStart--;
  return text[lineStart - 1] === "\n" && closer.start - lineStart < indentAt(text, opener.start);
}

export function indentAt(text: string, offset: number): number {
  const lineStart = text.lastIndexOf("\n", offset) + 1;
  let end = lineStart;
  while (text[end] === " " || text[end] === "\t") end++;
  return end - lineStart;
}

function checkLineEnd(last: Token): void {
  if (last.kind !== "symbol" || !NEEDS_MORE.test(last.text)) return;

  throw new Fault(
    last,
    last.text === "." ? say("syntax.line-ends-before-name") : say("syntax.line-ends-before-value", { text: last.text }),
  );
}

function unclosed(opener: Token): Fault {
  const at = { start: opener.start, end: opener.start + opener.text.trimEnd().length };
  if (opener.kind === "quote-open") return new Fault(at, say("syntax.unclosed-string"));
  if (opener.kind === "heredoc-open")
    return new Fault(at, say("syntax.unclosed-heredoc", { marker: markerOf(opener) }));
  return new Fault(at, say("syntax.unclosed-bracket", { opener: opener.text, closer: CLOSERS[opener.text] ?? "}" }));
}

function invalidText(token: Token): Fault {
  if (token.text.startsWith("/*"))
    return new Fault({ start: token.start, end: token.start + 2 }, say("syntax.unclosed-comment"));
  // Terraform refuses most such bytes in a name, but takes some, with the two after them, for one letter.
  if (token.text === "\uFFFD") return new Fault(token, say("syntax.not-utf8"), true);
  if ("'‘’“”`".includes(token.text)) return new Fault(token, say("syntax.wrong-quote", { quote: token.text }));
  const code = (token.text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return new Fault(
    token,
    /[\p{C}\p{Z}]/u.test(token.text)
      ? say("syntax.invisible-character", { code })
      : say("syntax.stray-character", { text: token.text }),
  );
}
