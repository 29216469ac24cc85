/** Text that spans count from: a whole file, or one top-level block of it, so that an edit above leaves them valid. */
export interface Source {
  /** Absolute, with `/`. */
  readonly path: string;
  readonly text: string;
}

/** A stretch of a source, in UTF-16 units. Every AST node is one. */
export interface Span {
  readonly source: Source;
  readonly start: number;
  readonly end: number;
}

export function textOf(span: Span): string {
  return span.source.text.slice(span.start, span.end);
}

export function spanIn(source: Source, start: number, end: number = start): Span {
  return { source, start, end };
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.source === inner.source && outer.start <= inner.start && inner.end <= outer.end;
}

export function isJson(span: Span): boolean {
  return span.source.path.endsWith(".json");
}

export function isSameSpan(a: Span, b: Span): boolean {
  return a.source === b.source && a.start === b.start && a.end === b.end;
}
