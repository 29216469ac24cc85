/** What can be folded: brackets, heredocs and runs of comments. From tokens, so half-typed text folds too. */

import { startsLine } from "../edits/whitespace";
import type { SourceFile } from "../syntax/source-file";
import { scan } from "../syntax/tokens";

export interface Fold {
  readonly startLine: number;
  readonly endLine: number;
  readonly isComment: boolean;
}

export function foldsIn({ text, lines }: SourceFile): Fold[] {
  const byStart = new Map<number, Fold>();
  const openLines: number[] = [];
  let comments: Fold | undefined;
  for (const token of scan(text)) {
    const change = token.depthChange;
    if (change === 0 && token.kind !== "comment") continue;
    const { start, end } = lines.rangeOf(token.start, token.end);
    if (change > 0) openLines.push(start.line);
    else if (change < 0) {
      // The line that closes it stays in sight.
      const startLine = openLines.pop() ?? start.line;
      byStart.set(startLine, { startLine, endLine: start.line - 1, isComment: false });
    } else if (startsLine(text, token.start)) {
      const startLine = comments?.endLine === start.line - 1 ? comments.startLine : start.line;
      comments = { startLine, endLine: end.line, isComment: true };
      byStart.set(startLine, comments);
    }
  }
  return [...byStart.values()]
    .filter(({ startLine, endLine }) => endLine > startLine)
    .sort((a, b) => a.startLine - b.startLine);
}
