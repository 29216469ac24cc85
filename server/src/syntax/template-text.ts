/** The literal text of strings and heredocs: escapes, `~` and the indentation that `<<-` removes. */
import { say } from "../messages/say";
import { Fault } from "./fault";

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", '"': '"', "\\": "\\" };

/** The text between two sequences, or between one and a delimiter. `start` is its offset, for faults. */
export function decodeText(raw: string, quoted: boolean, start: number): string {
  if (!/[\\{]/.test(raw)) return raw;
  const pattern = quoted ? /\$\$\{|%%\{|\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|.?)/g : /\$\$\{|%%\{/g;
  return raw.replace(pattern, (written: string, offset: number) => {
    if (!written.startsWith("\\")) return written.slice(1);
    const code = written.length > 2 ? Number.parseInt(written.slice(2), 16) : Number.NaN;
    const decoded = code <= 0x10ffff ? String.fromCodePoint(code) : ESCAPES[written.slice(1)];
    if (decoded !== undefined) return decoded;
    const at = { start: start + offset, end: start + offset + written.length };
    throw new Fault(at, say("syntax.no-escape", { written }));
  });
}

/** `~` strips blanks up to the next line break only, since a heredoc is read line by line. */
export function stripped(text: string, atStart: boolean, atEnd: boolean, quoted: boolean): string {
  if (!atStart && !atEnd) return text;
  const lines = quoted ? [text] : text.split(/(?<=\n)/);
  if (atStart) lines[0] = (lines[0] ?? "").trimStart();
  if (atEnd) lines[lines.length - 1] = (lines.at(-1) ?? "").trimEnd();
  return lines.join("");
}

/** Removes the indentation that all lines share. A sequence stands between each two texts. */
export function dedented(texts: readonly string[]): string[] {
  const lines = texts.map((text) => text.split(/(?<=\n)/));
  const isIndented = (line: string, text: number, index: number): boolean =>
    (index > 0 || text === 0) && !/^\s*\n$/.test(line);
  let indent = Number.POSITIVE_INFINITY;
  lines.forEach((ofText, text) => {
    if (text < texts.length - 1 && texts[text]?.endsWith("\n")) indent = 0;
    ofText.forEach((line, index) => {
      if (isIndented(line, text, index)) indent = Math.min(indent, line.length - line.trimStart().length);
    });
  });
  return lines.map((ofText, text) =>
    ofText.map((line, index) => (isIndented(line, text, index) ? line.slice(indent) : line)).join(""),
  );
}
