import type { Message } from "../messages/say";
import { LineIndex, type Range } from "../text/lines";
import { type Source, type Span, spanIn } from "../text/span";
import type { Attribute, Block, Body } from "./ast";

/** Text that could not be read: a syntax error, or input past a limit. */
export interface Problem {
  readonly span: Span;
  readonly message: Message;
  readonly isLimit: boolean;
}

/** One top-level item, or one local of a `locals` block, and where it now lies in its file. */
export interface Piece {
  readonly offset: number;
  readonly source: Source;
  readonly item: Attribute | Block | undefined;
  /** Set where only comments were edited: the item is then still that of the earlier text. */
  readonly edited?: EditedComments | undefined;
  /** In a file that is being edited, each local is a piece of its own. Its offset counts from this piece. */
  readonly locals?: readonly Piece[] | undefined;
}

export interface EditedComments {
  readonly text: string;
  /** Where each comment ends in the source's text, and in `text`. */
  readonly ends: readonly (readonly [inSource: number, inText: number])[];
}

/** As it now stands in the file. */
export function textOfPiece({ source, edited }: Piece): string {
  return edited?.text ?? source.text;
}

/** One version of a parsed file. It is a source itself, for spans that lie outside every item. */
export class SourceFile implements Source, Body {
  readonly attributes: readonly Attribute[];
  readonly blocks: readonly Block[];
  private placed: Map<Source, Piece> | undefined;
  private lineIndex: LineIndex | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
    readonly pieces: readonly Piece[],
    readonly problems: readonly Problem[],
    /** Text that is not in the AST, or only partly. Whatever it names may be declared in it. */
    readonly unreadTexts: readonly string[],
  ) {
    const items = pieces.map((piece) => piece.item);
    this.attributes = items.filter((item) => item?.kind === "attribute");
    this.blocks = items.filter((item) => item?.kind === "block");
  }

  get lines(): LineIndex {
    this.lineIndex ??= new LineIndex(this.text);
    return this.lineIndex;
  }

  /** Some item still holds comments as they were before an edit. No fix may copy its text. */
  get hasEditedComments(): boolean {
    return this.pieces.some(({ edited, locals }) => edited || locals?.some((local) => local.edited));
  }

  /** Whether the source is of this version of the file. */
  holds(source: Source): boolean {
    return this.pieceOf(source) !== undefined || source.text === this.text;
  }

  /** An offset into a source of this file, counted from the file's start. */
  offsetOf(source: Source, at = 0): number {
    const piece = this.pieceOf(source);
    if (!piece && source.text !== this.text) throw new Error(`A span belongs to another version of ${this.path}.`);
    const [inSource, inText] = piece?.edited?.ends.findLast(([end]) => end <= at) ?? [0, 0];
    return (piece?.offset ?? 0) + at - inSource + inText;
  }

  rangeOf({ source, start, end }: Span): Range {
    return this.lines.rangeOf(this.offsetOf(source, start), this.offsetOf(source, end));
  }

  /** Without its line ending. */
  lineAt(line: number): Span {
    const start = this.lines.offsetAt({ line, character: 0 });
    return spanIn(this, start, start + this.lines.lineText(line).length);
  }

  /** The top-level block around an offset. */
  blockAt(offset: number): Block | undefined {
    return this.blocks.findLast(
      ({ source, start, end }) => this.offsetOf(source, start) <= offset && offset <= this.offsetOf(source, end),
    );
  }

  /** An offset in the file as an empty span: in the innermost piece that is there, else in the file itself. */
  cursorAt(offset: number): Span {
    const outer = this.pieces.findLast((each) => each.offset <= offset);
    const piece = (outer ? withLocals(outer) : []).findLast(
      (each) => each.offset <= offset && offset <= each.offset + textOfPiece(each).length,
    );
    if (!piece) return spanIn(this, offset);
    const at = offset - piece.offset;
    const ends = piece.edited?.ends ?? [];
    const [inSource, inText] = ends.findLast(([, end]) => end <= at) ?? [0, 0];
    const [commentEnd = Number.POSITIVE_INFINITY] = ends.find(([, end]) => end > at) ?? [];
    return spanIn(piece.source, Math.min(at - inText + inSource, commentEnd));
  }

  private pieceOf(source: Source): Piece | undefined {
    if (!this.placed) {
      this.placed = new Map();
      for (const piece of this.pieces) {
        this.placed.set(piece.source, piece);
        if (piece.locals) for (const local of withLocals(piece)) this.placed.set(local.source, local);
      }
    }
    return this.placed.get(source);
  }
}

function withLocals(piece: Piece): Piece[] {
  return [piece, ...(piece.locals ?? []).map((local) => ({ ...local, offset: piece.offset + local.offset }))];
}
