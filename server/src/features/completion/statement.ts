/** The statement that the cursor is in, from the tokens alone: the line being typed seldom parses. */
import type { SourceFile } from "../../syntax/source-file";
import { scan, type Token } from "../../syntax/tokens";
import type { Header } from "../provider-blocks";

export interface OpenBlock extends Header {
  /** The text of each of its arguments, above and below the cursor. */
  readonly written: ReadonlyMap<string, string>;
  readonly nested: readonly Header[];
}

export interface Statement {
  /** The file up to the cursor. */
  readonly text: string;
  /** And from there on. */
  readonly following: string;
  /** The blocks around it, outermost first. */
  readonly blocks: readonly OpenBlock[];
  /** Just after the brace of the innermost. */
  readonly offset: number;
  /** Without comments. */
  readonly tokens: readonly Token[];
  /** For each bracket or quote that is open, its place among the tokens. */
  readonly open: readonly number[];
}

interface Body {
  readonly header: Header | undefined;
  readonly offset: number;
  readonly written: Map<string, string>;
  readonly nested: Header[];
  tokens: Token[];
  readonly open: number[];
}

/** Nothing inside a comment. */
export function statementAt(file: SourceFile, cursor: number): Statement | undefined {
  const [text, following] = [file.text.slice(0, cursor), file.text.slice(cursor)];
  const start = file.pieces.findLast((piece) => piece.offset < cursor)?.offset ?? 0;
  const { body, outer, endsInComment } = bodiesIn(text, start);
  if (endsInComment) return undefined;
  const end = file.pieces.find((piece) => piece.offset > cursor)?.offset;
  const { all } = bodiesIn(file.text.slice(0, end), start);
  const blocks = [...outer, body].flatMap((above) => {
    const { written, nested } = all.get(above.offset) ?? above;
    return above.header ? { ...above.header, written, nested } : [];
  });
  return { text, following, blocks, offset: body.offset, tokens: body.tokens, open: body.open };
}

/** `body` is the one that the text ends in. `all` has each by its offset. */
function bodiesIn(
  text: string,
  start: number,
): { body: Body; outer: Body[]; all: Map<number, Body>; endsInComment: boolean } {
  const all = new Map<number, Body>();
  const bodyOf = (header: Header | undefined, offset: number): Body => {
    const made = { header, offset, written: new Map(), nested: [], tokens: [], open: [] };
    all.set(offset, made);
    return made;
  };
  let body = bodyOf(undefined, 0);
  let endsInComment = false;
  const outer: Body[] = [];
  for (const token of scan(text, start)) {
    const isAtTop = body.open.length === 0;
    endsInComment ||= token.end === text.length && (token.kind === "invalid" || isOpenComment(token));
    if (token.kind === "comment") continue;
    if (isAtTop && token.kind === "newline") {
      const [name, equals, ...value] = body.tokens;
      if (name && equals?.text === "=") body.written.set(name.text, textOfTokens(text, value));
      body.tokens = [];
    } else if (isAtTop && token.text === "}") body = outer.pop() ?? body;
    else if (isAtTop && token.text === "{" && body.tokens[1]?.text !== "=") {
      const header = headerOf(body.tokens);
      body.nested.push(header);
      outer.push({ ...body, tokens: [] });
      body = bodyOf(header, token.end);
    } else {
      if (token.depthChange > 0) body.open.push(body.tokens.length);
      else if (token.depthChange < 0) body.open.pop();
      body.tokens.push(token);
    }
  }
  return { body, outer, all, endsInComment };
}

export function headerOf([type, ...rest]: readonly Token[]): Header {
  const labels = rest.filter(({ kind }) => kind === "name" || kind === "text").map(({ text }) => text);
  return { type: type?.text ?? "", labels };
}

export function textOfTokens(text: string, tokens: readonly Token[]): string {
  return text.slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0);
}

/** With only the closing token of each bracket or string. */
export function outermost(tokens: readonly Token[]): Token[] {
  let depth = 0;
  return tokens.filter((token) => {
    depth += token.depthChange;
    return depth === 0;
  });
}

/** Whether a value ends with the token at this place. */
export function endsValue(tokens: readonly Token[], at: number = tokens.length - 1): boolean {
  const last = tokens[at];
  if (last?.kind === "name") return tokens[at - 1]?.text === "." || (last.text !== "in" && last.text !== "if");
  return last !== undefined && (last.kind === "number" || last.text === "..." || last.depthChange < 0);
}

/** The place of the first token of the name before a parenthesis. Nothing where that parenthesis only groups. */
export function calleeBefore(tokens: readonly Token[], parenthesis: number): number | undefined {
  let at = parenthesis - 1;
  if (tokens[at]?.kind !== "name" || !endsValue(tokens, at)) return undefined;
  while (tokens[at - 1]?.text === "::") at -= 2;
  return Math.max(at, 0);
}

function isOpenComment({ kind, text }: Token): boolean {
  return kind === "comment" && !text.startsWith("/*");
}
