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

type Mode = { readonly kind: "quote" | "brace" | "sequence" } | { readonly kind: "heredoc"; readonly marker: string };
type Patterns = readonly (readonly [TokenKind, RegExp])[];

export const NAME = String.raw`[\p{ID_Start}_][\p{ID_Continue}-]*`;
const WHOLE_NAME = new RegExp(`^${NAME}$`, "u");

const CODE: Patterns = [
  ["name", new RegExp(NAME, "uy")],
  ["newline", /\r?\n/y],
  ["quote-open", /"/y],
  ["comment", /(?:#|\/\/)(?:[^\r\n]|\r(?!\n))*|\/\*[\s\S]*?\*\//y],
  ["invalid", /\/\*[\s\S]*/y],
  ["heredoc-open", new RegExp(String.raw`<<-?${NAME}\r?\n`, "uy")],
  ["number", /\d+(?:\.\d+)*(?:\.?[eE][+-]?\d+)?/y],
  ["symbol", /\.\.\.|=>|[=!<>]=|&&|\|\||::|~\}|[-+*/%=!<>?:.,()[\]{}]/y],
  ["invalid", /[\s\S]/uy],
];
const QUOTED: Patterns = [
  ["text", /(?:[^"\\$%\r\n]+|\\.?|\$\$\{|%%\{|[$%](?!\{))+/y],
  ["sequence-open", /[$%]\{~?/y],
  ["quote-close", /"?/y],
];
const HEREDOC: Patterns = [
  ["sequence-open", /[$%]\{~?/y],
  ["text", /(?:[^$%\n]+|\$\$\{|%%\{|[$%](?!\{))*\n?/y],
];

export function isName(text: string): boolean {
  return WHOLE_NAME.test(text);
}

/** The tokens from an offset that lies outside any string. Blanks between tokens are left out. */
export function* scan(text: string, from = 0): Generator<Token> {
  const modes: Mode[] = [];
  let at = from === 0 && text.startsWith("\uFEFF") ? 1 : from;
  while (at < text.length) {
    const mode = modes.at(-1);
    if (mode?.kind !== "quote" && mode?.kind !== "heredoc" && (text[at] === " " || text[at] === "\t")) {
      at++;
      continue;
    }
    const token = tokenAt(text, at, mode);
    switchMode(modes, token);
    at = token.end;
    yield token;
  }
}

function tokenAt(text: string, at: number, mode: Mode | undefined): Token {
  if (mode?.kind === "quote") return firstMatch(QUOTED, text, at);
  if (mode?.kind === "heredoc") return heredocEndAt(text, at, mode.marker) ?? firstMatch(HEREDOC, text, at);
  const token = firstMatch(CODE, text, at);
  return mode?.kind === "sequence" && isClosingBrace(token) ? { ...token, kind: "sequence-close" } : token;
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

function switchMode(modes: Mode[], token: Token): void {
  if (token.kind === "quote-open") modes.push({ kind: "quote" });
  else if (token.kind === "heredoc-open") modes.push({ kind: "heredoc", marker: markerOf(token) });
  else if (token.kind === "sequence-open") modes.push({ kind: "sequence" });
  else if (token.kind === "symbol" && token.text === "{") modes.push({ kind: "brace" });
  else if (token.kind.endsWith("-close") || isClosingBrace(token)) modes.pop();
}

export function markerOf(heredocOpen: Token): string {
  return heredocOpen.text.replace(/^<<-?/, "").trim();
}

function isClosingBrace(token: Token): boolean {
  return token.kind === "symbol" && token.text.endsWith("}");
}
