/**
 * Reads a file one top-level item at a time. An item whose text is unchanged is taken over from the
 * previous version, and a syntax error cannot reach past its own item.
 */
import { spanIn } from "../text/span";
import { Fault, orFault } from "./fault";
import { nameSpanOf } from "./query";
import { readItem, repeatedAttributes } from "./read-item";
import type { Reading } from "./reading";
import { endOfBroken, nextStatement, salvage } from "./recovery";
import { type Piece, type Problem, SourceFile } from "./source-file";
import { readStatement } from "./statement";

const MAX_PROBLEMS = 50;
/** Of the items that start alike, such as with `moved {`. Trying all is quadratic when all have changed. */
const MAX_CANDIDATES = 100;
const LINE_END = /[ \t]*(?:\r?\n|#|\/\/|$)/y;

export function parseHcl(path: string, text: string, previous: SourceFile | undefined): SourceFile {
  const whole = { path, text };
  const takeUnchanged = unchangedPieces(previous);
  const pieces: Piece[] = [];
  const problems: Problem[] = [];
  const unread: string[] = [];

  let next = nextStatement(text, 0);
  while (next !== undefined && problems.length < MAX_PROBLEMS) {
    const offset = next;
    let piece = takeUnchanged(text, offset) ?? orFault(() => readPiece(path, text, offset, previous !== undefined));
    if (piece instanceof Fault) {
      if (text[offset] === "}") distrustLastBlock(pieces);
      const end = endOfBroken(text, offset, !path.endsWith(".tfvars"));
      const reading = readingOf(path, text.slice(0, end), offset, end);
      const { item, faults } = salvage(reading, offset, piece);
      for (const { at, message, isLimit } of faults)
        problems.push({ span: spanIn(whole, at.start, at.end), message, isLimit });
      unread.push(reading.source.text);
      piece = { offset, source: reading.source, item };
    }
    pieces.push(piece);
    next = nextStatement(text, offset + piece.source.text.length);
  }
  if (next !== undefined) unread.push(text.slice(next));

  const carriageReturn = problems.length > 0 && !text.includes("\n") ? text.indexOf("\r") : -1;
  if (carriageReturn >= 0) {
    const message = "The lines of this file end in CR alone, which Terraform does not read. Save it with LF or CRLF.";
    return new SourceFile(path, text, [], [{ span: spanIn(whole, carriageReturn), message, isLimit: false }], [text]);
  }

  const attributes = pieces.map(({ item }) => item).filter((item) => item?.kind === "attribute");
  if (problems.length === 0) {
    for (const { attribute, message } of repeatedAttributes(attributes))
      problems.push({ span: nameSpanOf(attribute), message, isLimit: false });
  } else unread.push(...attributes.map(({ source }) => source.text));
  return new SourceFile(path, text, pieces, problems, unread);
}

function readPiece(path: string, text: string, offset: number, isEdit: boolean): Piece {
  const tokens = readStatement(text, offset);
  const reading = readingOf(path, text, offset, tokens.at(-1)?.end ?? text.length);
  return { offset, source: reading.source, item: readItem(reading, tokens, isEdit) };
}

function readingOf(path: string, text: string, start: number, end: number): Reading {
  return { text, source: { path, text: text.slice(start, end) }, locate: (offset) => offset - start };
}

/** After a stray closing brace, the block before it may have been cut short. */
function distrustLastBlock(pieces: Piece[]): void {
  const index = pieces.findLastIndex(({ item }) => item?.kind === "block" && item.labels.length > 0);
  const piece = pieces[index];
  if (piece?.item?.kind === "block") pieces[index] = { ...piece, item: { ...piece.item, broken: true } };
}

/** Hands out each sound piece of the previous version at most once, where the new text repeats it. */
function unchangedPieces(previous: SourceFile | undefined): (text: string, offset: number) => Piece | undefined {
  if (!previous) return () => undefined;
  const byFirstLine = new Map<string, Piece[]>();
  for (const piece of previous.pieces) {
    if (!piece.item || (piece.item.kind === "block" ? piece.item.broken : piece.item.value.kind === "broken")) continue;
    const line = lineAt(previous.text, piece.offset);
    const alike = byFirstLine.get(line);
    if (alike) alike.push(piece);
    else byFirstLine.set(line, [piece]);
  }
  return (text, offset) => {
    const alike = byFirstLine.get(lineAt(text, offset)) ?? [];
    const index = alike.slice(0, MAX_CANDIDATES).findIndex(({ source }) => {
      LINE_END.lastIndex = offset + source.text.length;
      // A heredoc's marker counts only with the line break after it.
      return (
        text.slice(offset, LINE_END.lastIndex) === source.text &&
        LINE_END.test(text) &&
        (source.text.endsWith("}") || !source.text.includes("<<"))
      );
    });
    const [piece] = index < 0 ? [] : alike.splice(index, 1);
    return piece && { ...piece, offset };
  };
}

function lineAt(text: string, offset: number): string {
  const end = text.indexOf("\n", offset);
  return text.slice(offset, end < 0 ? undefined : end);
}
