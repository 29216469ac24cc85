/**
 * Reads a file one top-level item at a time. An item whose text is unchanged is taken over from the
 * previous version, and a syntax error cannot reach past its own item.
 */

import { say } from "../messages/say";
import { spanIn, textOf } from "../text/span";
import { Fault, orFault } from "./fault";
import { nameSpanOf } from "./query";
import { type Item, readItem, repeatedAttributes } from "./read-item";
import { readPlainItem } from "./read-plain";
import type { Reading } from "./reading";
import { endOfBroken, nextStatement, salvage } from "./recovery";
import { Reusable } from "./reuse";
import { type Piece, type Problem, SourceFile, textOfPiece } from "./source-file";
import { readStatement } from "./statement";

const MAX_PROBLEMS = 50;

export interface ParseOptions {
  /** The file's last version, whose unchanged items are taken over. */
  readonly previous?: SourceFile | undefined;
  /**
   * The file is being typed in. Each local is then read apart from its block, so that an edit leaves the others as
   * they are, and an edit inside a comment leaves its item as it is.
   */
  readonly isEdited?: boolean;
  /** Reads an item again even where only its comments were edited. */
  readonly isExact?: boolean;
}

export function parseHcl(
  path: string,
  text: string,
  { previous, isEdited = false, isExact }: ParseOptions,
): SourceFile {
  const whole = { path, text };
  const reusable = new Reusable(previous, text, isExact ?? !isEdited);
  const pieces: Piece[] = [];
  const problems: Problem[] = [];
  const unread: string[] = [];

  let next = nextStatement(text, 0);
  while (next !== undefined && problems.length < MAX_PROBLEMS) {
    const offset = next;
    let piece = reusable.unchangedAt(offset) ?? orFault(() => readPiece(path, text, offset, previous && reusable));
    if (piece instanceof Fault) {
      if (text[offset] === "}") distrustLastBlock(pieces);
      const end = endOfBroken(text, offset, /\.(?:tf|tofu)$/.test(path));
      const reading = readingOf(path, text.slice(0, end), offset, end);
      const { item, faults } = salvage(reading, offset, piece);
      for (const { at, message, isLimit } of faults)
        problems.push({ span: spanIn(whole, at.start, at.end), message, isLimit });
      unread.push(reading.source.text);
      piece = { offset, source: reading.source, item };
    }
    pieces.push(isEdited ? withOwnLocals(piece, reusable) : piece);
    next = nextStatement(text, offset + textOfPiece(piece).length);
  }
  if (next !== undefined) unread.push(text.slice(next));

  const carriageReturn = problems.length > 0 && !text.includes("\n") ? text.indexOf("\r") : -1;
  if (carriageReturn >= 0) {
    const message = say("syntax.cr-alone");
    return new SourceFile(path, text, [], [{ span: spanIn(whole, carriageReturn), message, isLimit: false }], [text]);
  }

  const attributes = pieces.map(({ item }) => item).filter((item) => item?.kind === "attribute");
  if (problems.length === 0) {
    for (const { attribute, message } of repeatedAttributes(attributes))
      problems.push({ span: nameSpanOf(attribute), message, isLimit: false });
  } else unread.push(...attributes.map(({ source }) => source.text));
  return new SourceFile(path, text, pieces, problems, unread);
}

function readPiece(path: string, text: string, offset: number, reusable: Reusable | undefined): Piece {
  const isEdit = reusable !== undefined;
  const plain = readPlainItem(path, text, offset, isEdit);
  // V8 keeps a whole string for any slice of it, so each edited block would hold one version of the file.
  const copied = plain && isEdit ? readPlainItem(path, `${plain.source.text}\n`, 0, isEdit) : plain;
  const item = copied ?? readByGrammar(path, text, offset, isEdit);
  return reusable?.withOtherComments(item.source.text, offset) ?? { offset, source: item.source, item };
}

export function readByGrammar(path: string, text: string, offset: number, isEdit: boolean): Item {
  const tokens = readStatement(text, offset);
  return readItem(readingOf(path, text, offset, tokens.at(-1)?.end ?? text.length), tokens, isEdit);
}

function withOwnLocals(piece: Piece, reusable: Reusable): Piece {
  const { item, source } = piece;
  if (piece.locals || piece.edited || item?.kind !== "block" || item.type !== "locals") return piece;
  const locals: Piece[] = [];
  const attributes = item.attributes.map((attribute) => {
    const [written, offset] = [textOf(attribute), attribute.start];
    const read = (): Piece => ({ ...readPiece(source.path, `${written}\n`, 0, undefined), offset });
    const local =
      attribute.value.kind === "broken"
        ? undefined
        : (reusable.local(attribute.name, written, offset) ?? orFault(read));
    if (!local || local instanceof Fault || local.item?.kind !== "attribute") return attribute;
    locals.push(local);
    return local.item;
  });
  return { ...piece, item: { ...item, attributes }, locals };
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
