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
  /** A whole quoted string without sequences, where the scanner is asked to join them. Its text is the quote. */
  | "string"
  | "invalid";

export interface Token {
  readonly kind: TokenKind;
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** 1 for what opens a bracket, a string or a sequence, and -1 for what closes one. */
  readonly depthChange: number;
}

type Mode = { readonly kind: "code" | "quote" | "sequence" | "heredoc"; readonly marker: string };
type Patterns = readonly (readonly [TokenKind, RegExp])[];

export const NAME = String.raw`[\p{ID_Start}_][\p{ID_Continue}-]*`;
const WHOLE_NAME = new RegExp(`^${NAME}$`, "u");

const IN_CODE: Mode = { kind: "code", marker: "" };
const IN_QUOTES: Mode = { kind: "quote", marker: "" };
const IN_SEQUENCE: Mode = { kind: "sequence", marker: "" };

export const PLAIN_STRING = /"[^"\\$%\r\n]*"/y;
/** For what `commonTokenAt` leaves. */
const CODE: Patterns = [
  ["name", new RegExp(NAME, "uy")],
  ["newline", /\r?\n/y],
  ["comment", /(?:#|\/\/)[^\n]*?(?=\r?\n|$)|\/\*[\s\S]*?\*\//y],
  ["invalid", /\/\*[\s\S]*/y],
  ["heredoc-open", new RegExp(String.raw`<<-?${NAME}\r?\n`, "uy")],
  ["number", /\d+(?:\.\d+){0,10000}(?:\.?[eE][+-]?\d+)?/y],
  ["symbol", /\.\.\.|=>|[=!<>]=|&&|\|\||::|~\}|[-+*/%=!<>?:.]/y],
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

  /** With `joinsStrings`, a quoted string that holds no sequence and no escape comes as one token. */
  constructor(
    private readonly text: string,
    from: number,
    private readonly joinsStrings = false,
  ) {
    this.at = from === 0 && text.startsWith("\uFEFF") ? 1 : from;
  }

  next(): Token | undefined {
    const { text, mode } = this;
    let { at } = this;
    const isCode = mode === IN_CODE || mode === IN_SEQUENCE;
    if (isCode) while (at < text.length && isBlank(text.charCodeAt(at))) at++;
    if (at >= text.length) return undefined;
    const token = isCode ? this.codeTokenAt(at) : textTokenAt(text, at, mode);
    if (token.depthChange !== 0 && (token.kind !== "symbol" || token.text === "{" || isClosingBrace(token))) {
      if (token.depthChange > 0) this.outer.push(mode);
      this.mode = token.depthChange > 0 ? modeAfter(token) : (this.outer.pop() ?? IN_CODE);
    }
    this.at = token.end;
    return token;
  }

  private codeTokenAt(at: number): Token {
    const token = commonTokenAt(this.text, at, this.joinsStrings) ?? firstMatch(CODE, this.text, at);
    return this.mode === IN_SEQUENCE && isClosingBrace(token)
      ? tokenOf("sequence-close", at, token.end, token.text, -1)
      : token;
  }
}

export function tokenOf(kind: TokenKind, start: number, end: number, text: string, depthChange = 0): Token {
  return { kind, start, end, text, depthChange };
}

function textTokenAt(text: string, at: number, mode: Mode): Token {
  if (mode.kind === "heredoc") return heredocEndAt(text, at, mode.marker) ?? firstMatch(HEREDOC, text, at);
  return text[at] === '"' ? tokenOf("quote-close", at, at + 1, '"', -1) : firstMatch(QUOTED, text, at);
}

/** Nineteen tokens in twenty need no pattern. */
function commonTokenAt(text: string, start: number, joinsStrings: boolean): Token | undefined {
  if (isAsciiLetter(text.charCodeAt(start))) {
    let end = start + 1;
    while (end < text.length && goesOnInName(text.charCodeAt(end))) end++;
    const goesOn = end < text.length && text.charCodeAt(end) > 127;
    return goesOn ? undefined : tokenOf("name", start, end, text.slice(start, end));
  }
  const character = text[start];
  switch (character) {
    case "\n":
      return tokenOf("newline", start, start + 1, character);
    case ".":
    case "=": {
      const next = text[start + 1] ?? ".";
      return next === "." || next === "=" || next === ">" ? undefined : tokenOf("symbol", start, start + 1, character);
    }
    case '"':
      PLAIN_STRING.lastIndex = start;
      return joinsStrings && PLAIN_STRING.test(text)
        ? tokenOf("string", start, PLAIN_STRING.lastIndex, character)
        : tokenOf("quote-open", start, start + 1, character, 1);
    case ",":
      return tokenOf("symbol", start, start + 1, character);
    case "{":
    case "[":
    case "(":
      return tokenOf("symbol", start, start + 1, character, 1);
    case "}":
    case "]":
    case ")":
      return tokenOf("symbol", start, start + 1, character, -1);
    default:
      return undefined;
  }
}

export function isBlank(code: number): boolean {
  return code === 0x20 || code === 0x09;
}

export function isAsciiLetter(code: number): boolean {
  return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
}

/** A letter, a digit, `_` or `-`. */
export function goesOnInName(code: number): boolean {
  return isAsciiLetter(code) || (code >= 0x30 && code <= 0x39) || code === 0x5f || code === 0x2d;
}

function heredocEndAt(text: string, start: number, marker: string): Token | undefined {
  const lineEnd = text[start - 1] === "\n" ? text.indexOf("\n", start) : -1;
  if (lineEnd < 0 || text.slice(start, lineEnd).trim() !== marker) return undefined;
  const end = text[lineEnd - 1] === "\r" ? lineEnd - 1 : lineEnd;
  return tokenOf("heredoc-close", start, end, text.slice(start, end), -1);
}

function firstMatch(patterns: Patterns, text: string, start: number): Token {
  for (const [kind, pattern] of patterns) {
    pattern.lastIndex = start;
    if (!pattern.test(text)) continue;
    const written = text.slice(start, pattern.lastIndex);
    const depthChange = kind.endsWith("-open")
      ? 1
      : kind === "quote-close" || (kind === "symbol" && written === "~}")
        ? -1
        : 0;
    return tokenOf(kind, start, pattern.lastIndex, written, depthChange);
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
