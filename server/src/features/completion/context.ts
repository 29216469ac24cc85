/** What may be written where the cursor stands. */
import type { Token } from "../../syntax/tokens";
import type { Header } from "../provider-blocks";
import { keysAround } from "./keys";
import { keywordsAfter, takesAddresses } from "./keywords";
import { loopsIn, type OpenLoop } from "./loops";
import { type SlotStep, slotOf } from "./slot";
import { calleeBefore, endsValue, headerOf, type OpenBlock, type Statement, textOfTokens } from "./statement";

interface Surroundings {
  /** The blocks around the cursor, outermost first. */
  readonly blocks: readonly OpenBlock[];
  /** The part of the word that is already typed. */
  readonly typed: string;
}

export interface InValue extends Surroundings {
  /** The argument that it belongs to. */
  readonly argument: string;
  readonly slot: readonly SlotStep[];
  readonly loops: readonly OpenLoop[];
}

export interface InExpression extends InValue {
  readonly kind: "expression";
  /** The names before the word, as in `aws_subnet.app[0].`, with `KEY` for each index, splat or call. */
  readonly chain: readonly string[];
  /** The text of those, without the last dot. */
  readonly subject: string;
  /** Whether it is the first word in square brackets, where `for` may stand too. */
  readonly startsList: boolean;
}

/** In an argument that names providers, attributes or blocks, and takes no values. */
export interface InAddress extends InValue {
  readonly kind: "address";
  readonly chain: readonly string[];
  /** Whether it starts an entry of an object. */
  readonly isKey: boolean;
}

/** In a plain string. `indexed` is the text before the bracket, where the string is an index. */
export interface InString extends InValue {
  readonly kind: "string";
  readonly indexed: string | undefined;
}

export interface AtKeyword extends InValue {
  readonly kind: "keyword";
  readonly words: readonly string[];
  /** The keys that the object has, where one more may start. */
  readonly keys: readonly string[] | undefined;
  /** The argument, where a key of its outermost object may start. That object may be given to a call. */
  readonly entryOf: string | undefined;
}

/** Where an argument or a block may start. */
export interface AtItem extends Surroundings {
  readonly kind: "item";
  /** Just after the brace of the block around it. */
  readonly offset: number;
}

export type Context =
  | InExpression
  | InAddress
  | InString
  | AtKeyword
  | AtItem
  | (Surroundings & { readonly kind: "label"; readonly header: Header });

export const KEY = "[]";

export function contextOf(statement: Statement): Context | undefined {
  const { text, blocks, open, offset } = statement;
  const start = startOfWord(statement);
  const [tokens, typed] = [statement.tokens.slice(0, start), text.slice(statement.tokens[start]?.start ?? text.length)];
  const opener = open.at(-1) ?? -1;
  const inner = tokens[opener];
  if (tokens.length === 0) return { kind: "item", blocks, typed, offset };
  if (tokens[1]?.text !== "=")
    return inner?.kind === "quote-open" ? { kind: "label", blocks, typed, header: headerOf(tokens) } : undefined;
  if (inner?.kind === "heredoc-open") return undefined;

  const [block, argument] = [blocks.at(-1)?.type ?? "", tokens[0]?.text ?? ""];
  const inValue = { blocks, typed, argument, slot: slotOf(tokens, open), loops: loopsIn({ ...statement, tokens }) };
  if (inner?.kind === "quote-open") {
    if (opener < tokens.length - 1) return undefined;
    const isIndex = tokens[opener - 1]?.text === "[" && endsValue(tokens, opener - 2);
    const indexed = isIndex ? textOfTokens(text, termEndingAt(tokens, opener - 2)) : undefined;
    return { ...inValue, kind: "string", slot: slotOf(tokens, open.slice(0, -1)), indexed };
  }
  const term = tokens.at(-1)?.text === "." ? termEndingAt(tokens, tokens.length - 2) : [];
  const chain = chainOf(term);
  if (tokens.at(-1)?.text === "." && (chain.length === 0 || term[0]?.kind === "number")) return undefined;
  if (takesAddresses(block, argument) && !endsValue(tokens)) {
    const isKey = keysAround(term.length > 0 ? tokens.slice(0, -term.length - 1) : tokens, opener, "") !== undefined;
    return { ...inValue, kind: "address", chain, isKey };
  }
  const words = keywordsAfter(block, tokens, open.at(-1));
  if (words) {
    const keys = keysAround(tokens, opener, statement.following);
    const isOutermost = open.filter((at) => tokens[at]?.text !== "(").length === 1;
    return { ...inValue, kind: "keyword", words, keys, entryOf: keys && isOutermost ? argument : undefined };
  }
  const startsList = inner?.text === "[" && tokens.findLast(({ kind }) => kind !== "newline") === inner;
  return { ...inValue, kind: "expression", chain, subject: textOfTokens(text, term), startsList };
}

/** The place among the tokens of the word at the cursor. A function's name is one word with its namespace. */
function startOfWord({ text, tokens }: Statement): number {
  let start = tokens.length;
  const touches = (): boolean => tokens[start - 1]?.end === (tokens[start]?.start ?? text.length);
  if (touches() && /^(?:name|text)$/.test(tokens[start - 1]?.kind ?? "")) start--;
  while (touches() && tokens[start - 1]?.text === "::" && tokens[start - 2]?.kind === "name") start -= 2;
  return start;
}

/** A name, a call or a bracket, with the attributes and indexes that follow it. */
function termEndingAt(tokens: readonly Token[], last: number): Token[] {
  let at = last;
  for (;;) {
    for (let depth = tokens[at]?.depthChange ?? 0; depth < 0 && at > 0; ) depth += tokens[--at]?.depthChange ?? 0;
    const text = tokens[at]?.text;
    if (text === "[" && endsValue(tokens, at - 1)) at -= 1;
    else if (tokens[at - 1]?.text === ".") at -= 2;
    else return tokens.slice((text === "(" ? calleeBefore(tokens, at) : undefined) ?? at, last + 1);
  }
}

function chainOf(term: readonly Token[]): string[] {
  let depth = 0;
  return term.flatMap(({ kind, text, depthChange }) => {
    depth += depthChange;
    if (depth > 0 || text === ".") return [];
    return kind === "name" ? text : kind === "number" || text === "*" || depthChange < 0 ? KEY : [];
  });
}
