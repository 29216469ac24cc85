/** The canonical layout, as `terraform fmt` writes it. Line breaks stay where they are. */
import { MAX_NESTING } from "../syntax/fault";
import { scan, type Token } from "../syntax/tokens";
import { splitGraphemes } from "../text/graphemes";
import { modernized } from "./modernize";
import { isSound, isSymbol, nestingOf, spaced } from "./spacing";

/** A line in up to three columns. A heredoc or a block comment counts as part of the line that it starts on. */
interface Row {
  head: string;
  /** From the `=` on, where the value ends on this line. */
  assignment: string;
  comment: string;
  readonly ending: string;
}

/** Keeps line endings and a byte order mark. Text with unpaired brackets or quotes, or nested too deep, comes back as it is. */
export function format(text: string): string {
  const tokens = [...scan(text)];
  if (!isSound(tokens) || isTooDeep(tokens)) return text;

  const open: number[] = [];
  const rows = linesOf(modernized(tokens)).map(([line, ending]) => rowOf(line, ending, indentOf(line, open)));
  align(rows, "assignment");
  align(rows, "comment");
  const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  const lastBlanks = " ".repeat(text.length - (tokens.at(-1)?.end ?? mark.length));
  return mark + rows.map((row) => row.head + row.ending).join("") + lastBlanks;
}

/** Deeper text is not formatted, because the size of its indentation grows with the square of the depth. */
function isTooDeep(tokens: readonly Token[]): boolean {
  let depth = 0;
  return tokens.some((token) => {
    depth += nestingOf(token);
    return depth > MAX_NESTING;
  });
}

function linesOf(tokens: readonly Token[]): [line: Token[], ending: string][] {
  const lines: [Token[], string][] = [];
  let line: Token[] = [];
  for (const token of tokens) {
    if (token.kind === "newline") {
      lines.push([line, token.text]);
      line = [];
    } else line.push(token);
  }
  return [...lines, [line, ""]];
}

/**
 * All the brackets that one line leaves open count as one level of indentation. `open` holds how many are still open at
 * each level.
 */
function indentOf(line: readonly Token[], open: number[]): number {
  const heredoc = line.findIndex((token) => token.kind === "heredoc-open");
  let change = netNesting(heredoc < 0 || assignmentIn(line) < line.length ? line : line.slice(0, heredoc));
  if (change > 0) return open.push(change) - 1;
  while (change < 0 && open.length > 0) change += open.pop() ?? 0;
  if (change > 0) open.push(change);
  return open.length;
}

function rowOf(line: readonly Token[], ending: string, indent: number): Row {
  const last = line.at(-1);
  const comment = line.length > 1 && last?.kind === "comment" && !last.text.startsWith("/*") ? last.text : "";
  const code = comment ? line.slice(0, -1) : line;
  const equals = assignmentIn(code);
  return {
    head: line.length === 0 ? "" : "  ".repeat(indent) + spaced(code.slice(0, equals)),
    assignment: spaced(code.slice(equals)),
    comment,
    ending,
  };
}

/** Where the `=` that takes part in alignment is, or else the end of the line. */
function assignmentIn(line: readonly Token[]): number {
  const equals = line.findIndex((token, index) => index > 0 && isSymbol(token, "="));
  return equals >= 0 && netNesting(line.slice(equals)) === 0 ? equals : line.length;
}

function netNesting(tokens: readonly Token[]): number {
  return tokens.reduce((sum, token) => sum + nestingOf(token), 0);
}

/** Appends a column to the start of each row, aligned within each run of neighbouring rows that have that column. */
function align(rows: readonly Row[], column: "assignment" | "comment"): void {
  let run: Row[] = [];
  for (const row of [...rows, undefined]) {
    if (row?.[column]) run.push(row);
    else if (run.length > 0) {
      const widest = run.reduce((most, { head }) => Math.max(most, widthOf(head)), 0);
      for (const each of run) each.head += " ".repeat(widest - widthOf(each.head) + 1) + each[column];
      run = [];
    }
  }
}

function widthOf(text: string): number {
  return /^[ -~\n\t]*$/.test(text) ? text.length : splitGraphemes(text).length;
}
