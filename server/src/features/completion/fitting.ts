/** Makes a suggestion fit the text that stands on its line already. */
import type { Context } from "./context";
import type { Suggestion } from "./suggestion";

export interface Line {
  /** Up to the word that is being typed. */
  readonly before: string;
  /** From the cursor on. */
  readonly rest: string;
}

export function fitterFor(context: Context, { before, rest }: Line): (suggestion: Suggestion) => Suggestion | [] {
  const isWritten = hasItsSequel(context, rest);
  const tail = restOfWordIn(context, rest);
  return (suggestion) => {
    if (isWritten && suggestion.needsSnippet) return [];
    // Outside quotes, the letters after the cursor may be the start of what is to follow.
    const each =
      tail && (isQuoted(context) || suggestion.label.endsWith(tail))
        ? { ...suggestion, tail: tail.length }
        : suggestion;
    if (isWritten) return { ...each, snippet: undefined, opens: undefined };
    return each.kind === "block" ? onOwnLines(each, { before, rest }) : each;
  };
}

export function restOfWordIn(context: Context, rest: string): string {
  return (isQuoted(context) ? /^[\w./-]*(?=")/ : /^[\w-]*/).exec(rest)?.[0] ?? "";
}

function isQuoted({ kind }: Context): boolean {
  return kind === "label" || kind === "string";
}

/** Whether the line has the `=`, brace or parenthesis that a snippet would bring. Then only the name is replaced. */
function hasItsSequel(context: Context, rest: string): boolean {
  if (context.kind === "item") return !/^[\w-]*\s*(?:\}.*|#.*|\/[/*].*)?$/.test(rest);
  if (context.kind === "keyword" && context.keys && /^[\w-]*\s*:/.test(rest)) return true;
  return /^[\w-]*(?:\(|\s*=(?![=>]))/.test(rest);
}

/** A block on one line may hold one argument, and no block. */
function onOwnLines(suggestion: Suggestion, { before, rest }: Line): Suggestion {
  const { snippet } = suggestion;
  const followsBrace = /\{\s*$/.test(before);
  const gap = /^[\w-]*\s*(?=\})/.exec(rest)?.[0];
  if (!snippet || (!followsBrace && gap === undefined)) return suggestion;
  const lines = followsBrace ? `\n${snippet}`.replaceAll("\n", "\n\t") : snippet;
  return gap === undefined
    ? { ...suggestion, snippet: lines }
    : { ...suggestion, snippet: `${lines}\n`, overwrites: gap.length };
}
