/** The keys that the object at the cursor has already. */
import { scan, type Token } from "../../syntax/tokens";
import { startsLoop } from "./loops";

/** Nothing unless one more key may start after `tokens`. `following` is the text from the cursor on. */
export function keysAround(tokens: readonly Token[], opener: number, following: string): string[] | undefined {
  const inside = tokens.slice(opener + 1);
  const startsEntry = inside.length === 0 || endsEntry(inside.at(-1));
  if (tokens[opener]?.text !== "{" || !startsEntry || startsLoop(inside)) return undefined;
  const below = untilClosed(following);
  // The entry at the cursor is the one being written.
  const next = below.findIndex(endsEntry);
  return [...keysAmong(inside), ...(next < 0 ? [] : keysAmong(below.slice(next)))];
}

function endsEntry(token: Token | undefined): boolean {
  return token?.kind === "newline" || token?.text === ",";
}

function untilClosed(text: string): Token[] {
  const tokens: Token[] = [];
  let depth = 0;
  for (const token of scan(text)) {
    depth += token.depthChange;
    if (depth < 0) break;
    // The commas of a value end no entry.
    if (token.kind !== "comment" && (depth === 0 || !endsEntry(token))) tokens.push(token);
  }
  return tokens;
}

function keysAmong(tokens: readonly Token[]): string[] {
  let depth = 0;
  return tokens.flatMap(({ kind, text, depthChange }, at) => {
    const startsEntry = depth === 0 && (at === 0 || endsEntry(tokens[at - 1]));
    depth += depthChange;
    const [key = "", separator] =
      kind === "quote-open" ? [tokens[at + 1]?.text, tokens[at + 3]] : [text, tokens[at + 1]];
    return startsEntry && /^[=:]$/.test(separator?.text ?? "") ? key : [];
  });
}
