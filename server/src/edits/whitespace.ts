/** Line boundaries and blank stretches in a text. */

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

/** Just before the line ending. */
export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end > offset && text[end - 1] === "\r" ? end - 1 : end;
}

export function nextLineStart(text: string, offset: number): number {
  return text.indexOf("\n", offset) + 1 || text.length;
}

export function isBlank(text: string, start: number, end: number): boolean {
  return text.slice(start, end).trim() === "";
}

export function startsLine(text: string, offset: number): boolean {
  return isBlank(text, lineStart(text, offset), offset);
}

export function endsLine(text: string, offset: number): boolean {
  return isBlank(text, offset, lineEnd(text, offset));
}

export function lineBreaksIn(text: string, start: number, end: number): number {
  return text.slice(start, end).split("\n").length - 1;
}
