/** `# tfstrata-ignore: CODE reason` and `# tfstrata-ignore-file: CODE`: what they cover, and writing one. */

import { silencesOtherTool } from "../edits/directives";
import { endsLine, lineStart, nextLineStart, startsLine } from "../edits/whitespace";
import type { SourceFile } from "../syntax/source-file";
import { scan, type Token } from "../syntax/tokens";
import type { Edit, FileChange, Splice } from "../text/edit";
import type { Place } from "../text/lines";
import { byIdentity } from "../text/memo";
import { spanIn } from "../text/span";
import { changesKeepingFormatting } from "./keep-formatting";
import type { Project } from "./project";

export type IgnoreReach = "line" | "file";

export interface IgnoreComment {
  readonly place: Place;
  readonly codes: readonly string[];
  /** The lines on which a finding must start, both included. */
  readonly covers: readonly [number, number];
  readonly removal: Splice;
  /** It also silences another tool, so it must stay. */
  readonly isShared: boolean;
}

const COMMENT = /^(?:#|\/\/|\/\*)\s*tfstrata-ignore(-file)?(?![\w-])\s*:?\s*([\w-]+(?:\s*,\s*[\w-]+)*)?/;

const MARK = "tfstrata-ignore";

/** Only the items around a comment are scanned, since all of a long file would take longer than the rest of an edit. */
export const ignoreCommentsIn = byIdentity((file: SourceFile): readonly IgnoreComment[] => {
  const { path, text, pieces, problems } = file;
  if (path.endsWith(".json") || !text.includes(MARK)) return [];
  const starts = [0, ...(problems.length > 0 ? [] : pieces.map(({ offset }) => offset))];
  return starts.flatMap((start, at) => {
    // A comment after an item covers the next one.
    const [end = text.length, endOfNext = text.length] = starts.slice(at + 1, at + 3);
    return text.slice(start, end).includes(MARK) ? commentsAmong(file, tokensBetween(text, start, endOfNext), end) : [];
  });
});

function tokensBetween(text: string, start: number, end: number): Token[] {
  const tokens: Token[] = [];
  for (const token of scan(text, start)) {
    if (token.start >= end) break;
    tokens.push(token);
  }
  return tokens;
}

/** Those that start before `end`. */
function commentsAmong(file: SourceFile, tokens: readonly Token[], end: number): IgnoreComment[] {
  return tokens.flatMap((token, index): IgnoreComment | [] => {
    const [found, isForFile, codes] = (token.kind === "comment" && token.start < end && COMMENT.exec(token.text)) || [];
    if (!found) return [];
    return {
      place: { path: file.path, range: file.lines.rangeOf(token.start, token.end) },
      codes: codes?.split(/\s*,\s*/) ?? [],
      covers: isForFile ? [0, file.lines.lineCount] : linesCovered(file, tokens, index),
      removal: removalOf(file.text, token),
      isShared: silencesOtherTool(token.text),
    };
  });
}

/** The edit that adds an ignore comment for a finding: above its line, or at the top of its file. */
export function ignoring(project: Project, code: string, place: Place, reach: IgnoreReach): FileChange[] {
  return changesKeepingFormatting(project, insertedIgnoreComment(project, code, place, reach));
}

/** Nothing where the file takes no comment. */
export function insertedIgnoreComment(
  project: Project,
  code: string,
  { path, range }: Place,
  reach: IgnoreReach,
): Edit[] {
  const file = path.endsWith(".json") || !project.isEditable(path) ? undefined : project.file(path);
  if (!file) return [];
  const offset =
    reach === "file" ? file.lines.offsetAt({ line: 0, character: 0 }) : codeLineStart(file, range.start.line);
  const indent = /^[ \t]*/.exec(file.text.slice(offset, offset + 200))?.[0];
  const text = reach === "file" ? `# tfstrata-ignore-file: ${code}\n` : `${indent}# tfstrata-ignore: ${code}\n`;
  return [{ span: spanIn(file, offset), text }];
}

/**
 * The comment's own line if it has code, or else the next line that has. Brackets opened there extend it to their
 * end.
 */
function linesCovered({ lines }: SourceFile, tokens: readonly Token[], comment: number): [number, number] {
  let first = comment;
  while (first > 0 && tokens[first - 1]?.kind !== "newline") first--;
  while (tokens[first]?.kind === "comment" || tokens[first]?.kind === "newline") first++;
  let last = first;
  for (let depth = 0, token = tokens[last]; token && (depth > 0 || token.kind !== "newline"); token = tokens[++last])
    depth = Math.max(0, depth + token.depthChange);
  const lineOf = (token: Token | undefined): number => (token ? lines.positionAt(token.start).line : lines.lineCount);
  return [lineOf(tokens[first]), lineOf(tokens[last])];
}

function removalOf(text: string, { start, end }: Token): Splice {
  if (!startsLine(text, start) || !endsLine(text, end))
    return { start: startsLine(text, start) ? start : text.slice(0, start).trimEnd().length, end, text: "" };
  const from = lineStart(text, start);
  return { start: text[from] === "\uFEFF" ? from + 1 : from, end: nextLineStart(text, end), text: "" };
}

/** In a heredoc a comment would be text, so it goes above the line where that begins. */
function codeLineStart({ text, lines }: SourceFile, line: number): number {
  const wanted = lines.offsetAt({ line, character: 0 });
  let start = lines.offsetAt({ line: 0, character: 0 });
  let strings = 0;
  for (const token of scan(text)) {
    if (token.end > wanted) break;
    if (token.kind.startsWith("quote") || token.kind.startsWith("heredoc")) strings += token.depthChange;
    else if (token.kind === "newline" && strings === 0) start = token.end;
  }
  return start;
}
