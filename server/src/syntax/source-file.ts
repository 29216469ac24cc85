import { LineIndex } from "../text/lines";
import type { Source, Span } from "../text/span";
import type { Attribute, Block, Body } from "./ast";

/** Text that could not be read: a syntax error, or input past a limit. */
export interface Problem {
  readonly span: Span;
  readonly message: string;
  readonly isLimit: boolean;
}

/** One top-level item and where it now lies in its file. */
export interface Piece {
  readonly offset: number;
  readonly source: Source;
  readonly item: Attribute | Block | undefined;
}

/** One version of a parsed file. It is a source itself, for spans that lie outside every item. */
export class SourceFile implements Source, Body {
  readonly attributes: readonly Attribute[];
  readonly blocks: readonly Block[];
  private readonly offsets = new Map<Source, number>();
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
    for (const { source, offset } of pieces) this.offsets.set(source, offset);
  }

  get lines(): LineIndex {
    this.lineIndex ??= new LineIndex(this.text);
    return this.lineIndex;
  }

  /** What to add to the offsets of a span in this file to count from the file's start. */
  offsetOf(source: Source): number {
    const offset = this.offsets.get(source) ?? (source.text === this.text ? 0 : undefined);
    if (offset === undefined) throw new Error(`A span belongs to another version of ${this.path}.`);
    return offset;
  }

  /** An offset in the file as an empty span: in the top-level item that is there, else in the file itself. */
  cursorAt(offset: number): Span {
    const piece = this.pieces.findLast((each) => each.offset <= offset);
    const isInside = piece && offset <= piece.offset + piece.source.text.length;
    const at = isInside ? offset - piece.offset : offset;
    return { source: isInside ? piece.source : this, start: at, end: at };
  }
}
