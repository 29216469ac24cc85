/** Which of the comments above an unused name go with it. In doubt they stay, since a lost comment goes unnoticed. */

import { commentsAbove, commentsAfter, tokensOf } from "../../edits/comments";
import { isItemDirective } from "../../edits/directives";
import { isBlank, lineBreaksIn } from "../../edits/whitespace";
import { type Span, spanIn, textOf } from "../../text/span";

const OWN_DIRECTIVE = /^\W*tfstrata-ignore(?!-file)/;
/** A ruled line, a Markdown heading, or an empty line that frames a title. */
const BANNER = /^##|[-=*#/_~]{4}|^(?:#|\/\/)\s*$/;
const MOST_WORDS_OF_TITLE = 3;

/** `item` counts from the start of its file. */
export function extentsOf(item: Span): Span[] {
  const above = commentsAbove(item);
  const end = commentsAfter(item).at(-1)?.end ?? item.end;
  // Left behind, a directive would silence a check of the next item.
  const remarks = above.filter((each) => !OWN_DIRECTIVE.test(textOf(each)) && !isItemDirective(textOf(each)));
  const going = mayBeAboutMore(remarks, item, end) ? above.filter((each) => !remarks.includes(each)) : above;
  return [...going, spanIn(item.source, item.start, end)];
}

/** About the whole file, as a licence is, or about the items that follow. */
function mayBeAboutMore(comments: readonly Span[], { source }: Span, end: number): boolean {
  const [first] = comments;
  if (!first) return false;
  const texts = comments.map(textOf);
  if (isBlank(source.text, 0, first.start) || [texts[0], texts.at(-1)].some((text) => BANNER.test(text ?? "")))
    return true;
  const next = tokensOf(source).find((token) => token.start >= end && token.kind !== "newline");
  if (!next || next.kind === "comment" || next.text === "}") return false;
  const words = texts.join(" ").match(/[\p{L}\p{N}_]+/gu) ?? [];
  return lineBreaksIn(source.text, end, next.start) < 2 || words.length <= MOST_WORDS_OF_TITLE;
}
