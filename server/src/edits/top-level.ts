import { scan } from "../syntax/tokens";

/** A top-level block or attribute, or a comment between them. */
export interface TopLevelItem {
  readonly start: number;
  readonly end: number;
  readonly isComment: boolean;
}

/** Works on tokens, without a parse. An item that never closes is skipped, up to the next line that is not indented. */
export function topLevelItems(text: string): TopLevelItem[] {
  const items: TopLevelItem[] = [];
  const unindented = /\n[a-z]/g;
  for (let unclosed = collect(text, 0, items); unclosed !== undefined; ) {
    unindented.lastIndex = unclosed;
    const next = unindented.exec(text);
    unclosed = next ? collect(text, next.index, items) : undefined;
  }
  return items;
}

/** Returns the start of the item that is still open at the end of the text. */
function collect(text: string, from: number, items: TopLevelItem[]): number | undefined {
  let start: number | undefined;
  let end = from;
  let depth = 0;
  for (const token of scan(text, from)) {
    if (depth > 0 || (token.kind !== "newline" && token.kind !== "comment")) {
      start ??= token.start;
      end = token.end;
      depth = Math.max(0, depth + token.depthChange);
    } else if (start === undefined) {
      if (token.kind === "comment") items.push({ start: token.start, end: token.end, isComment: true });
    } else if (token.kind === "newline") {
      items.push({ start, end, isComment: false });
      start = undefined;
    }
  }
  if (depth > 0) return start;
  if (start !== undefined) items.push({ start, end, isComment: false });
  return undefined;
}
