/** The comments that belong to a piece of code, so that they can go where it goes. */
import { scan, type Token } from "../syntax/tokens";
import type { Edit } from "../text/edit";
import { byIdentity } from "../text/memo";
import { type Source, type Span, spanIn, textOf } from "../text/span";
import { lineBreaksIn, startsLine } from "./whitespace";

export const tokensOf = byIdentity((source: Source): readonly Token[] => [...scan(`${source.text}\n`)]);

export function commentsIn({ source, start, end }: Span): Span[] {
  return tokensOf(source)
    .filter((token) => token.kind === "comment" && token.start >= start && token.end <= end)
    .map((token) => spanIn(source, token.start, token.end));
}

/**
 * The comments on the lines right above a span, and before it on its own line. A top-level block has none, since its
 * source holds only the block.
 */
export function commentsAbove({ source, start }: Span): Span[] {
  const found: Span[] = [];
  const earlier = tokensOf(source).filter((token) => token.end <= start && token.kind !== "newline");
  for (const token of earlier.reverse()) {
    if (token.kind !== "comment" || lineBreaksIn(source.text, token.end, found[0]?.start ?? start) > 1) break;
    found.unshift(spanIn(source, token.start, token.end));
  }
  const first = found.findIndex((comment) => startsLine(source.text, comment.start));
  return first < 0 ? [] : found.slice(first);
}

/** The comments at the end of a span's last line, after its comma if it has one. */
export function commentsAfter({ source, end }: Span): Span[] {
  const found: Span[] = [];
  for (const token of tokensOf(source)) {
    if (token.start < end || token.text === ",") continue;
    if (token.kind !== "comment") return token.kind === "newline" ? found : [];
    found.push(spanIn(source, token.start, token.end));
  }
  return found;
}

/** A span with the comments above it and at the end of its line. */
export function withComments(span: Span): Span {
  return spanIn(span.source, commentsAbove(span)[0]?.start ?? span.start, commentsAfter(span).at(-1)?.end ?? span.end);
}

/** For an edit inside an expression. The comments that it would drop follow its text, in the form that ends no line. */
export function keepingComments({ span, text }: Edit): Edit {
  const dropped = commentsIn(span)
    .map(textOf)
    .filter((comment) => !text.includes(comment));
  const inLine = (comment: string): string =>
    comment.startsWith("/*")
      ? comment
      : `/* ${comment
          .replace(/^(?:#|\/\/)/, "")
          .trim()
          .replaceAll("*/", "* /")} */`;
  return { span, text: [text, ...dropped.map(inLine)].join(" ") };
}

/** Any text as comment lines, each with its line break. Nothing for no text. */
export function commentLines(text: string | undefined): string {
  return (text?.split(/\r\n?|\n/) ?? []).map((line) => `${`# ${line}`.trimEnd()}\n`).join("");
}

/** The comments in a span, each on a line of its own. */
export function commentTextIn(span: Span): string {
  return commentsIn(span)
    .map((comment) => `${textOf(comment).trimEnd()}\n`)
    .join("");
}
