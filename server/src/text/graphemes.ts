/** The segmenter's time grows with the square of its input, so it is given this much at once. */
const WINDOW = 128;
/** Two characters below this one never join, but for CR and LF. */
const FIRST_COMBINING_MARK = 0x300;

/** Made on first use, since that takes longer than formatting a file. */
let segmenter: Intl.Segmenter | undefined;

/** The characters of a text as a reader, and Terraform, count them. */
export function splitGraphemes(text: string): string[] {
  const graphemes: string[] = [];
  for (let at = 0; at < text.length; ) {
    const simple = text.slice(at, at + (text[at] === "\r" && text[at + 1] === "\n" ? 2 : 1));
    if (mayJoin(text, at) || mayJoin(text, at + 1))
      for (const grapheme of nextGraphemes(text, at)) {
        graphemes.push(grapheme);
        at += grapheme.length;
      }
    else {
      graphemes.push(simple);
      at += simple.length;
    }
  }
  return graphemes;
}

function mayJoin(text: string, at: number): boolean {
  return text.charCodeAt(at) >= FIRST_COMBINING_MARK;
}

/** At least one. The last in a window is left out, since it may go on past the window's end. */
function nextGraphemes(text: string, start: number): string[] {
  const graphemes = Array.from(segmentsIn(text, start, WINDOW), ({ segment }) => segment);
  if (start + WINDOW >= text.length) return graphemes;
  if (graphemes.length > 1) return graphemes.slice(0, -1);
  for (let size = 2 * WINDOW; ; size *= 2) {
    const first = segmentsIn(text, start, size).containing(0)?.segment ?? "";
    if (first.length < size) return [first];
  }
}

function segmentsIn(text: string, start: number, size: number): Intl.Segments {
  const cutsSurrogatePair = (text.codePointAt(start + size - 1) ?? 0) > 0xffff;
  segmenter ??= new Intl.Segmenter("en");
  return segmenter.segment(text.slice(start, start + size + Number(cutsSurrogatePair)));
}
