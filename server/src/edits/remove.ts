/** Taking attributes, blocks and list items out, with their commas and empty lines. */

import { say } from "../messages/say";
import type { Attribute, Block, Expression, Tuple } from "../syntax/ast";
import { attributeOf } from "../syntax/query";
import type { Edit } from "../text/edit";
import { contains, type Span, spanIn, textOf } from "../text/span";
import { commentLines, commentsIn, tokensOf, withComments } from "./comments";
import { isSymbol } from "./spacing";
import { endsLine, isBlank, lineBreaksIn, lineStart, nextLineStart, startsLine } from "./whitespace";

/** Removes attributes and nested blocks with their comments, for a caller that writes `withComments(item)` elsewhere. */
export function cutItems(items: readonly (Attribute | Block)[]): Edit[] {
  return joined(items.map(withComments)).map(erase);
}

/** The comments that may explain these entries of `depends_on`: their own, and those on the list as a whole. */
export function commentsOnEntries(block: Block, entries: readonly Span[]): Span[] {
  const attribute = attributeOf(block, "depends_on");
  if (attribute?.value.kind !== "tuple") return [];
  const staying = attribute.value.items.filter((item) => !isAmong(entries, item)).map(withComments);
  return commentsIn(withComments(attribute)).filter((comment) => !staying.some((span) => contains(span, comment)));
}

/**
 * Removes `depends_on` itself if no entry is left. The comments of the removed entries move above `replacement`, the
 * text that gives the order from now on. Without one they stay, followed by a comment that names the entries.
 */
export function removeDependsOnEntries(block: Block, entries: readonly Span[], replacement?: Span): Edit[] {
  const attribute = attributeOf(block, "depends_on");
  if (attribute?.value.kind !== "tuple") return [];
  const list = attribute.value;
  const leaving = list.items.filter((item) => isAmong(entries, item));
  const spans = joined(leaving.length === list.items.length ? [withComments(attribute)] : spansOfItems(list, leaving));
  const comments = spans
    .flatMap(commentsIn)
    .map((comment) => `${textOf(comment)}\n`)
    .join("");
  const [first, ...others] = spans;
  if (!first || comments === "") return spans.map(erase);
  const holder =
    replacement && [...list.items, ...block.attributes, ...block.blocks].find((item) => contains(item, replacement));
  const note = commentLines(say("depends-on.comment-removed", { entries: leaving.map(textOf).join(", ") }));
  if (holder) {
    // A comment that speaks of `depends_on` would make no sense by itself above an argument.
    const text = comments.includes("depends_on") ? comments + note : comments;
    return [{ span: spanIn(holder.source, holder.start), text }, ...spans.map(erase)];
  }
  return [
    { span: first, text: (comments + note).trimEnd() + (endsLine(first.source.text, first.end) ? "" : "\n") },
    ...others.map(erase),
  ];
}

function isAmong(entries: readonly Span[], item: Expression): boolean {
  return entries.some((entry) => entry.source === item.source && entry.start < item.end && item.start < entry.end);
}

/** The spans to delete for list items: each with its comma, and with its comments if it has a line to itself. */
function spansOfItems(list: Tuple, items: readonly Expression[]): Span[] {
  const spans = items.flatMap((item) => {
    const [comma, whole] = [commaAfter(item) ?? item, withComments(item)];
    const isAlone =
      startsLine(item.source.text, whole.start) && endsLine(item.source.text, Math.max(whole.end, comma.end));
    return [isAlone ? whole : item, comma];
  });
  const last = list.items.at(-1);
  const lastKept = list.items.findLast((item) => !items.includes(item));
  const dangling = last && lastKept && !commaAfter(last) ? commaAfter(lastKept) : undefined;
  return dangling ? [...spans, dangling] : spans;
}

export function commaAfter({ source, end }: Span): Span | undefined {
  const next = tokensOf(source).find(({ start, kind }) => start >= end && kind !== "newline" && kind !== "comment");
  return next && isSymbol(next, ",") ? spanIn(source, next.start, next.end) : undefined;
}

/** Spans with nothing but white space between them become one. */
function joined(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const index = result.findLastIndex(({ source }) => source === span.source);
    const earlier = result[index];
    if (earlier && isBlank(span.source.text, earlier.end, span.start))
      result[index] = spanIn(span.source, earlier.start, Math.max(earlier.end, span.end));
    else result.push(span);
  }
  return result;
}

function erase(span: Span): Edit {
  const { source, start, end } = span;
  const { text } = source;
  if (!startsLine(text, start) || !endsLine(text, end)) return { span, text: "" };
  if (end === text.length) return { span: spanIn(source, lineStart(text, start), end), text: "" };

  const codeBefore = text.slice(0, start).trimEnd().length;
  const codeAfter = text.length - text.slice(end).trimStart().length;
  const hadGap = lineBreaksIn(text, codeBefore, start) > 1 || lineBreaksIn(text, end, codeAfter) > 1;
  const isAtEdge = /[[{]/.test(text[codeBefore - 1] ?? "") || /[\]}]/.test(text[codeAfter] ?? "");
  return {
    span: spanIn(source, nextLineStart(text, codeBefore), lineStart(text, codeAfter)),
    text: hadGap && !isAtEdge ? "\n" : "",
  };
}
