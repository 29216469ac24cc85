/** Follows a line of the base into the present text. */
import { diffLines } from "diff";
import type { SourceFile } from "../syntax/source-file";
import { byIdentity } from "../text/memo";
import { type Span, spanIn, textOf } from "../text/span";

const MAX_EDITED_LINES = 2000;

/** The same text where it still stands, or else the whole line. */
export function spanWhere(before: SourceFile, after: SourceFile, span: Span): Span {
  const { line, character } = before.rangeOf(span).start;
  const whole = lineWhere(before, after, line);
  const [start, text] = [whole.start + character, textOf(span)];
  return after.text.startsWith(text, start) ? spanIn(after, start, start + text.length) : whole;
}

/** The line that now stands where a line of the base did. */
function lineWhere(before: SourceFile, after: SourceFile, line: number): Span {
  const stretch = stretchesOf(after)(before).findLast(({ from }) => from <= line);
  const moved = stretch ? stretch.to + Math.min(line - stretch.from, stretch.length) : line;
  const last = after.lines.positionAt(after.text.trimEnd().length).line;
  if (moved < last) return after.lineAt(moved);
  // A mark on a closing brace alone is easily missed, so it goes to the line that opens that block.
  const header = after.lines.lineText(last).trim() === "}" ? after.blocks.at(-1)?.header : undefined;
  return after.lineAt(header ? after.rangeOf(header).start.line : last);
}

/** The runs of lines that both versions have. */
const stretchesOf = byIdentity((after: SourceFile) =>
  byIdentity((before: SourceFile) => {
    const stretches = [{ from: 0, to: 0, length: 0 }];
    let [from, to] = [0, 0];
    const options = { maxEditLength: MAX_EDITED_LINES, stripTrailingCr: true, ignoreNewlineAtEof: true };
    for (const { count, added, removed } of diffLines(before.text, after.text, options) ?? []) {
      if (!added && !removed) stretches.push({ from, to, length: count });
      if (!added) from += count;
      if (!removed) to += count;
    }
    return stretches;
  }),
);
