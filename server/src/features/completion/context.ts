/** Where the cursor stands, from the tokens before it alone: the line being typed seldom parses. */
import { scan, type Token } from "../../syntax/tokens";
import { keywordsAfter } from "./keywords";

export interface Header {
  readonly type: string;
  readonly labels: readonly string[];
}

interface Surroundings {
  /** The blocks around the cursor, outermost first. */
  readonly blocks: readonly Header[];
  /** The part of the word that is already typed. */
  readonly typed: string;
}

export interface InExpression extends Surroundings {
  readonly kind: "expression";
  /** The argument that it belongs to. */
  readonly argument: string;
  /** The names before the word, as in `aws_subnet.app[0].`, with `KEY` for each index or splat. */
  readonly chain: readonly string[];
  /** What the `for` expressions and directives around it bind. */
  readonly bound: readonly string[];
  /** Whether it is the first word in square brackets, where `for` may stand too. */
  readonly startsList: boolean;
}

export type Context =
  | InExpression
  /** Where an argument or a block may start. `offset` is just after the brace of the block around it. */
  | (Surroundings & { readonly kind: "item"; readonly offset: number })
  /** `entryOf` is the argument, where a key of its outermost object may start. That object may be given to a call. */
  | (Surroundings & {
      readonly kind: "keyword";
      readonly words: readonly string[];
      readonly entryOf: string | undefined;
    })
  | (Surroundings & { readonly kind: "label"; readonly header: Header });

export const KEY = "[]";

interface Body {
  readonly header: Header | undefined;
  readonly offset: number;
  /** The statement that has begun in it. */
  tokens: Token[];
  /** For each bracket or quote that is open in that statement, its place among the tokens. */
  open: number[];
}

/** `text` ends at the cursor, and `from` lies outside any block. */
export function contextAtEnd(text: string, from: number): Context | undefined {
  let body: Body = { header: undefined, offset: 0, tokens: [], open: [] };
  const outer: Body[] = [];
  for (const token of scan(text, from)) {
    const isAtTop = body.open.length === 0;
    if (token.end === text.length && (token.kind === "invalid" || isOpenComment(token))) return undefined;
    if (token.kind === "comment") continue;
    if (isAtTop && token.kind === "newline") body.tokens = [];
    else if (isAtTop && token.text === "}") body = outer.pop() ?? body;
    else if (isAtTop && token.text === "{" && body.tokens[1]?.text !== "=") {
      outer.push({ ...body, tokens: [] });
      body = { header: headerOf(body.tokens), offset: token.end, tokens: [], open: [] };
    } else {
      const change = token.depthChange;
      if (change > 0) body.open.push(body.tokens.length);
      else if (change < 0) body.open.pop();
      body.tokens.push(token);
    }
  }
  return contextIn(
    body,
    [...outer, body].flatMap(({ header }) => header ?? []),
    text.length,
  );
}

function contextIn({ tokens, open, offset }: Body, blocks: readonly Header[], cursor: number): Context | undefined {
  const last = tokens.at(-1);
  const isInWord = last?.end === cursor && (last.kind === "name" || last.kind === "text");
  const typed = isInWord ? last.text : "";
  const before = isInWord ? tokens.slice(0, -1) : tokens;
  const inner = tokens[open.at(-1) ?? -1];
  if (before.length === 0) return { kind: "item", blocks, typed, offset };
  if (before[1]?.text !== "=")
    return inner?.kind === "quote-open" ? { kind: "label", blocks, typed, header: headerOf(before) } : undefined;
  if (inner?.kind === "quote-open" || inner?.kind === "heredoc-open") return undefined;
  const isOutermost = inner?.text === "{" && open.filter((at) => tokens[at]?.text !== "(").length === 1;
  const isLoop = boundAt(before, (open.at(-1) ?? 0) + 1).length > 0;
  const startsEntry =
    isOutermost && !isLoop && (before.at(-1)?.kind === "newline" || /^[{,]$/.test(before.at(-1)?.text ?? ""));
  const words = keywordsAfter(blocks.at(-1)?.type ?? "", before, open.at(-1));
  if (words) return { kind: "keyword", blocks, typed, words, entryOf: startsEntry ? before[0]?.text : undefined };
  const chain = chainAtEnd(before);
  const bound = [...new Set([...open.flatMap((index) => boundAt(before, index + 1)), ...boundByDirectives(before)])];
  const startsList = inner?.text === "[" && before.findLast(({ kind }) => kind !== "newline") === inner;
  return (
    chain && {
      kind: "expression",
      blocks,
      typed,
      argument: before[0]?.text ?? "",
      chain,
      bound,
      startsList,
    }
  );
}

/** Nothing where a dot follows something without a name, such as a call. */
function chainAtEnd(tokens: readonly Token[]): string[] | undefined {
  const chain: string[] = [];
  let at = tokens.length - 1;
  while (tokens[at]?.text === ".") {
    at--;
    while (tokens[at]?.text === "]") {
      chain.unshift(KEY);
      let depth = 0;
      do depth += (tokens[at--] as Token).depthChange;
      while (depth < 0 && at >= 0);
    }
    const token = tokens[at--];
    const isKey = tokens[at]?.text === "." && (token?.text === "*" || token?.kind === "number");
    if (token?.kind !== "name" && !isKey) return undefined;
    chain.unshift(isKey ? KEY : (token?.text ?? ""));
  }
  return chain;
}

function boundAt(tokens: readonly Token[], index: number): string[] {
  const [first, ...rest] = tokens
    .slice(index, index + 8)
    .filter(({ kind, text }) => kind !== "newline" && text !== ",");
  const end = rest.findIndex(({ text }) => text === "in");
  return first?.text === "for" && end > 0 ? rest.slice(0, end).map(({ text }) => text) : [];
}

/** By each `%{ for }` whose `%{ endfor }` has not come yet. */
function boundByDirectives(tokens: readonly Token[]): string[] {
  const loops: string[][] = [];
  for (const [index, { kind, text }] of tokens.entries()) {
    const directive = kind === "sequence-open" && text.startsWith("%") ? tokens[index + 1]?.text : undefined;
    if (directive === "for") loops.push(boundAt(tokens, index + 1));
    else if (directive === "endfor") loops.pop();
  }
  return loops.flat();
}

function headerOf([type, ...rest]: readonly Token[]): Header {
  const labels = rest.filter(({ kind }) => kind === "name" || kind === "text").map(({ text }) => text);
  return { type: type?.text ?? "", labels };
}

function isOpenComment({ kind, text }: Token): boolean {
  return kind === "comment" && !text.startsWith("/*");
}
