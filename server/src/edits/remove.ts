/** Taking attributes, blocks and list items out, with their commas and empty lines. */
import type { Attribute, Block, Expression, Tuple } from "../syntax/ast";
import { attributeOf } from "../syntax/query";
import type { Edit } from "../text/edit";
import { type Span, spanIn, textOf } from "../text/span";
import { commentsIn, tokensOf, withComments } from "./comments";
import { isSymbol } from "./spacing";
import { endsLine, isBlank, lineBreaksIn, lineStart, nextLineStart, startsLine } from "./whitespace";

/** Removes attributes and blocks. Their comments stay behind. Give all that leave one block in one call. */
function removeItems(items: readonly (Attribute | Block)[]): Edit[] {
  return joined(items).map((span) => erase(span, commentsIn(span)));
}

/** Removes attributes and nested blocks with their comments, for a caller that writes `withComments(item)` elsewhere. */
export function cutItems(items: readonly (Attribute | Block)[]): Edit[] {
  return joined(items.map(withComments)).map((span) => erase(span, []));
}

/** Their comments stay behind. Give all that leave one list in one call. */
function removeListItems(list: Tuple, items: readonly Expression[]): Edit[] {
  const spans = items.flatMap((item) => [item, commaAfter(item) ?? item]);
  const last = list.items.at(-1);
  const lastKept = list.items.findLast((item) => !items.includes(item));
  const dangling = last && lastKept && !commaAfter(last) ? commaAfter(lastKept) : undefined;
  return joined(dangling ? [...spans, dangling] : spans).map((span) => erase(span, commentsIn(span)));
}

/** Drops `depends_on` itself with its last entry. */
export function removeDependsOnEntry(block: Block, ...entries: readonly Span[]): Edit[] {
  const attribute = attributeOf(block, "depends_on");
  if (attribute?.value.kind !== "tuple") return [];
  const list = attribute.value;
  const leaving = list.items.filter((item) =>
    entries.some((entry) => entry.source === item.source && entry.start < item.end && item.start < entry.end),
  );
  return leaving.length === list.items.length ? removeItems([attribute]) : removeListItems(list, leaving);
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

function erase(span: Span, kept: readonly Span[]): Edit {
  const { source, start, end } = span;
  const { text } = source;
  const comments = kept.map((comment) => `${textOf(comment)}\n`).join("");
  if (!startsLine(text, start) || !endsLine(text, end))
    return { span, text: endsLine(text, end) ? comments.trimEnd() : comments };

  const lines = spanIn(source, lineStart(text, start), nextLineStart(text, end));
  if (comments || end === text.length)
    return { span: lines, text: end === text.length ? comments.trimEnd() : comments };

  const codeBefore = text.slice(0, start).trimEnd().length;
  const codeAfter = text.length - text.slice(end).trimStart().length;
  const hadGap = lineBreaksIn(text, codeBefore, start) > 1 || lineBreaksIn(text, end, codeAfter) > 1;
  const isAtEdge = /[[{]/.test(text[codeBefore - 1] ?? "") || /[\]}]/.test(text[codeAfter] ?? "");
  return {
    span: spanIn(source, nextLineStart(text, codeBefore), lineStart(text, codeAfter)),
    text: hadGap && !isAtEdge ? "\n" : "",
  };
}
