/** Turns the edits of a fix into the new text of a file. */
import { diffLines } from "diff";
import { applySplices, type FileChange, type Splice, spliceBetween } from "../text/edit";
import { format } from "./format";
import { type TopLevelItem, topLevelItems } from "./top-level";
import { endsLine, lineBreaksIn, lineEnd, lineStart, nextLineStart, startsLine } from "./whitespace";

/**
 * Applies splices that are written with `\n`, in the file's own line endings. With `format`, the top-level
 * blocks that they touch or create are formatted. A file that does not exist yet has no `before`. One without
 * a line break takes the line endings of the text `neighbour`.
 */
export function changeOf(
  path: string,
  before: string | undefined,
  splices: readonly Splice[],
  options: { readonly format: boolean; readonly neighbour?: string | undefined },
): FileChange {
  const old = before ?? "";
  const formats = options.format && !path.endsWith(".json");
  const ending = (/\r?\n/.exec(old) ?? /\r?\n/.exec(options.neighbour ?? ""))?.[0] ?? "\n";
  const placed = inOrder(formats ? settled(old, splices) : splices).map((splice) => ({
    ...splice,
    text: splice.text.replace(/\r?\n/g, ending),
  }));

  let after = applySplices(old, placed);
  // Alignment can reach from one top-level item into the next, so a formatted file is formatted whole.
  if (formats) after = format(old) === old && format(after) !== after ? format(after) : formatTouched(after, placed);
  return { path, created: before === undefined, before: old, after, splices: splicesBetween(old, after) };
}

/** Small splices that turn one text into the other, so that an editor keeps its cursor and folds. */
export function splicesBetween(before: string, after: string): Splice[] {
  const hunks: { start: number; end: number; text: string }[] = [];
  let at = 0;
  const whole = [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
  for (const { value, added, removed } of diffLines(before, after, { maxEditLength: 1000 }) ?? whole) {
    const end = added ? at : at + value.length;
    if (added || removed) {
      const earlier = hunks.at(-1)?.end === at ? hunks.pop() : undefined;
      hunks.push({ start: earlier?.start ?? at, end, text: (earlier?.text ?? "") + (added ? value : "") });
    }
    at = end;
  }
  return hunks.map((hunk) => narrowed(before, hunk));
}

/** Editors cannot address the middle of a line ending or of a surrogate pair. */
function narrowed(before: string, hunk: Splice): Splice {
  const old = before.slice(hunk.start, hunk.end);
  const isInsidePair = (offset: number): boolean => /[\r\uD800-\uDBFF]/.test(old[offset - 1] ?? "");
  let { start, end } = spliceBetween(old, hunk.text);
  if (isInsidePair(start)) start--;
  if (isInsidePair(end) && end < old.length) end++;
  const text = hunk.text.slice(start, hunk.text.length - (old.length - end));
  return { start: hunk.start + start, end: hunk.start + end, text };
}

/** If another splice removes the text that an insertion points into, the insertion moves to where that text was. */
function inOrder(splices: readonly Splice[]): Splice[] {
  let done = 0;
  return splices
    .toSorted((a, b) => a.start - b.start || a.end - b.end)
    .map((splice) => {
      const moved = splice.start === splice.end && splice.start < done ? { ...splice, start: done, end: done } : splice;
      done = Math.max(done, moved.end);
      return moved;
    });
}

/**
 * A fix sees only a top-level block, not the text around it. This moves an inserted block past the comments that belong
 * to its neighbour, and makes a removed block take its empty line along.
 */
function settled(text: string, splices: readonly Splice[]): Splice[] {
  const items = topLevelItems(text);
  return splices.map((splice) => {
    const { start, end } = splice;
    const insertedAt = (offset: number): Splice => ({ ...splice, start: offset, end: offset });
    const first = items.findIndex((item) => item.start === start);
    const endsItem = items.some((item) => item.end === end);
    if (start === end && endsItem && splice.text.startsWith("\n")) {
      const isFollowedByLineComment = /^[ \t]*(#|\/\/|\/\*.*\*\/\s*$)/.test(text.slice(end, lineEnd(text, end)));
      return isFollowedByLineComment ? insertedAt(lineEnd(text, end)) : splice;
    }
    if (start === end && first >= 0 && splice.text.endsWith("\n\n")) return insertedAt(leadStart(text, items, first));
    if (first < 0 || !endsItem || splice.text !== "" || !endsLine(text, end)) return splice;
    const next = nextLineStart(text, end);
    return { ...splice, end: endsLine(text, next) ? nextLineStart(text, next) : next };
  });
}

/** The start of an item, or of the comments right above it. */
function leadStart(text: string, items: readonly TopLevelItem[], index: number): number {
  let start = items[index]?.start ?? 0;
  for (const above of items.slice(0, index).reverse()) {
    if (!above.isComment || lineBreaksIn(text, above.end, start) > 1) break;
    start = above.start;
  }
  return start;
}

function formatTouched(text: string, applied: readonly Splice[]): string {
  let shift = 0;
  const written = applied.map((splice) => {
    const start = splice.start + shift;
    shift += splice.text.length - (splice.end - splice.start);
    return { start, end: start + splice.text.length };
  });
  const touched = topLevelItems(text).filter((item) =>
    written.some(({ start, end }) => start < item.end && end > item.start),
  );
  return applySplices(
    text,
    touched.map((item) => {
      const start = startsLine(text, item.start) ? lineStart(text, item.start) : item.start;
      // The tokenizer knows the end of a heredoc only by the line break after it.
      const formatted = format(`${text.slice(start, item.end)}\n`).slice(0, -1);
      return { start, end: item.end, text: formatted };
    }),
  );
}
