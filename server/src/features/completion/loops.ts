/** The `for` expressions and directives around the cursor. */
import type { Token } from "../../syntax/tokens";
import { type Statement, textOfTokens } from "./statement";

export interface OpenLoop {
  readonly keyName: string | undefined;
  readonly valueName: string;
  /** The text of what it runs over. */
  readonly collection: string;
}

/** Outermost first. One whose collection is still being typed binds nothing yet. */
export function loopsIn({ text, tokens, open }: Statement): OpenLoop[] {
  const directives: number[] = [];
  for (const [at, token] of tokens.entries()) {
    const directive = token.kind === "sequence-open" && token.text.startsWith("%") ? tokens[at + 1]?.text : undefined;
    if (directive === "for") directives.push(at);
    else if (directive === "endfor") directives.pop();
  }
  return [...new Set([...open, ...directives])]
    .sort((a, b) => a - b)
    .flatMap((opener) => loopAt(text, tokens.slice(opener + 1)) ?? []);
}

export function startsLoop(tokens: readonly Token[]): boolean {
  const [first, second] = tokens.slice(0, 8).filter(({ kind }) => kind !== "newline");
  return first?.text === "for" && second?.kind === "name";
}

function loopAt(text: string, tokens: readonly Token[]): OpenLoop | undefined {
  const keyword = startsLoop(tokens) ? tokens.findIndex((token) => token.text === "in") : -1;
  if (keyword < 0) return undefined;
  const [, first, second] = tokens.slice(0, keyword).filter(({ kind }) => kind === "name");
  const rest = tokens.slice(keyword + 1);
  const end = endOfCollection(rest);
  if (!first || end < 0) return undefined;
  const collection = `(${textOfTokens(text, rest.slice(0, end))})`;
  return { keyName: second && first.text, valueName: (second ?? first).text, collection };
}

/** At the end of a directive, or at the first colon that belongs to no `?`. */
function endOfCollection(tokens: readonly Token[]): number {
  let depth = 0;
  let questions = 0;
  return tokens.findIndex(({ text, depthChange }) => {
    depth += depthChange;
    if (depth === 0 && text === "?") questions++;
    return depth < 0 || (depth === 0 && text === ":" && questions-- === 0);
  });
}
