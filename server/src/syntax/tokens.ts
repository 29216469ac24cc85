/**
 * HCL as a flat run of tokens, with the line breaks and comments that a tree leaves out.
 * It takes any text, so it serves where there is no sound tree: error recovery, completion and layout.
 */

export type TokenKind =
  | "name"
  | "number"
  | "symbol"
  | "newline"
  /** A line comment stops before its line ending. */
  | "comment"
  | "quote-open"
  /** Empty where the line ends before the closing quote. */
  | "quote-close"
  /** `<<EOT` with its line ending. */
  | "heredoc-open"
  /** The marker with the blanks around it, without its line ending. */
  | "heredoc-close"
  | "text"
  /** `${` or `%{`, with any `~`. */
  | "sequence-open"
  | "sequence-close"
  | "invalid";

export interface Token {
  readonly kind: TokenKind;
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

type Mode = { readonly kind: "code" | "quote" | "sequence" | "heredoc"; readonly marker: string };
type Patterns = readonly (readonly [TokenKind, RegExp])[];

export const NAME = String.raw`[\p{ID_Start}_][\p{ID_Continue}-]*`;
const WHOLE_NAME = new RegExp(`^${NAME}$`, "u");

const IN_CODE: Mode = { kind: "code", marker: "" };
const IN_QUOTES: Mode = { kind: "quote", marker: "" };
const IN_SEQUENCE: Mode = { kind: "sequence", marker: "" };

const CODE: Patterns = [
  ["name", new RegExp(NAME, "uy")],
  ["newline", /\r?\n/y],
  ["quote-open", /"/y],
  ["comment", /(?:#|\/\/)[^\n]*?(?=\r?\n|$)|\/\*[\s\S]*?\*\//y],
  ["invalid", /\/\*[\s\S]*/y],
  ["heredoc-open", new RegExp(String.raw`<<-?${NAME}\r?\n`, "uy")],
  ["number", /\d+(?:\.\d+){0,10000}(?:\.?[eE][+-]?\d+)?/y],
  ["symbol", /\.\.\.|=>|[=!<>]=|&&|\|\||::|~\}|[-+*/%=!<>?:.,()[\]{}]/y],
  ["invalid", /[\s\S]/uy],
];
// Each repetition takes room on the engine's stack, so a very long text comes as several tokens.
const QUOTED: Patterns = [
  ["text", /(?:[^"\\$%\r\n]+|\\.?|\$\$\{|%%\{|[$%](?!\{)){1,10000}/y],
  ["sequence-open", /[$%]\{~?/y],
  ["quote-close", /"?/y],
];
const HEREDOC: Patterns = [
  ["sequence-open", /[$%]\{~?/y],
  ["text", /(?:[^$%\n]+|\$\$\{|%%\{|[$%](?!\{)){0,10000}\n?/y],
];

export function isName(text: string): boolean {
  return WHOLE_NAME.test(text);
}

/** The tokens from an offset that lies outside any string. Blanks between tokens are left out. */
export function* scan(text: string, from = 0): Generator<Token> {
  const scanner = new Scanner(text, from);
  for (let token = scanner.next(); token; token = scanner.next()) yield token;
}

/** `scan` without the cost of a generator. */
export class Scanner {
  private readonly outer: Mode[] = [];
  private mode: Mode = IN_CODE;
  private at: number;

  constructor(
    private readonly text: string,
    from: number,
  ) {
    this.at = from === 0 && text.startsWith("\uFEFF") ? 1 : from;
  }

  next(): Token | undefined {
    const { text, mode } = this;
    let { at } = this;
    if (mode.kind !== "quote" && mode.kind !== "heredoc") while (isBlank(text.charCodeAt(at))) at++;
    if (at >= text.length) return undefined;
    const token = tokenAt(text, at, mode);
    const change = token.kind === "symbol" && token.text !== "{" && !isClosingBrace(token) ? 0 : depthChangeOf(token);
    if (change < 0) this.mode = this.outer.pop() ?? IN_CODE;
    else if (change > 0) {
      this.outer.push(mode);
      this.mode = modeAfter(token);
    }
    this.at = token.end;
    return token;
  }
}

/** 1 for what opens a bracket, a string or a sequence, and -1 for what closes one. */
export function depthChangeOf({ kind, text }: { readonly kind: string; readonly text: string }): number {
  switch (kind === "symbol" ? text : kind) {
    case "{":
    case "[":
    case "(":
    case "quote-open":
    case "heredoc-open":
    case "sequence-open":
      return 1;
    case "}":
    case "~}":
    case "]":
    case ")":
    case "quote-close":
    case "heredoc-close":
    case "sequence-close":
      return -1;
    default:
      return 0;
  }
}

function tokenAt(text: string, at: number, mode: Mode): Token {
  if (mode.kind === "quote") return text[at] === '"' ? single("quote-close", text, at) : firstMatch(QUOTED, text, at);
  if (mode.kind === "heredoc") return heredocEndAt(text, at, mode.marker) ?? firstMatch(HEREDOC, text, at);
  const token = commonTokenAt(text, at) ?? firstMatch(CODE, text, at);
  return mode.kind === "sequence" && isClosingBrace(token)
    ? { kind: "sequence-close", start: at, end: token.end, text: token.text }
    : token;
}

/** Nineteen tokens in twenty need no pattern. */
function commonTokenAt(text: string, start: number): Token | undefined {
  if (isAsciiLetter(text.charCodeAt(start))) {
    let end = start + 1;
    while (goesOnInName(text.charCodeAt(end))) end++;
    return text.charCodeAt(end) > 127 ? undefined : { kind: "name", start, end, text: text.slice(start, end) };
  }
  switch (text[start]) {
    case "\n":
      return single("newline", text, start);
    case '"':
      return single("quote-open", text, start);
    case ".":
    case "=":
      return ".=>".includes(text[start + 1] ?? "") ? undefined : single("symbol", text, start);
    case ",":
    case "{":
    case "}":
    case "[":
    case "]":
    case "(":
    case ")":
      return single("symbol", text, start);
    default:
      return undefined;
  }
}

function single(kind: TokenKind, text: string, start: number): Token {
  return { kind, start, end: start + 1, text: text[start] as string };
}

function isBlank(code: number): boolean {
  return code === 0x20 || code === 0x09;
}

function isAsciiLetter(code: number): boolean {
  return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
}

/** A letter, a digit, `_` or `-`. */
function goesOnInName(code: number): boolean {
  return isAsciiLetter(code) || (code >= 0x30 && code <= 0x39) || code === 0x5f || code === 0x2d;
}

function heredocEndAt(text: string, start: number, marker: string): Token | undefined {
  const lineEnd = text[start - 1] === "\n" ? text.indexOf("\n", start) : -1;
  if (lineEnd < 0 || text.slice(start, lineEnd).trim() !== marker) return undefined;
  const end = text[lineEnd - 1] === "\r" ? lineEnd - 1 : lineEnd;
  return { kind: "heredoc-close", start, end, text: text.slice(start, end) };
}

function firstMatch(patterns: Patterns, text: string, start: number): Token {
  for (const [kind, pattern] of patterns) {
    pattern.lastIndex = start;
    if (pattern.test(text)) return { kind, start, end: pattern.lastIndex, text: text.slice(start, pattern.lastIndex) };
  }
  throw new Error("The last pattern of each mode matches any text.");
}

function modeAfter(opener: Token): Mode {
  if (opener.kind === "heredoc-open") return { kind: "heredoc", marker: markerOf(opener) };
  return opener.kind === "quote-open" ? IN_QUOTES : opener.kind === "sequence-open" ? IN_SEQUENCE : IN_CODE;
}

export function markerOf(heredocOpen: Token): string {
  return heredocOpen.text.replace(/^<<-?/, "").trim();
}

function isClosingBrace(token: Token): boolean {
  return token.kind === "symbol" && (token.text === "}" || token.text === "~}");
}
