import colours from "picocolors";
import { gapsIn } from "../../analysis/coverage";
import { type Finding, SEVERITIES } from "../../analysis/finding";
import { listed } from "../../messages/listed";
import { LineIndex, type Place, type Range } from "../../text/lines";
import { counted } from "../../text/words";
import { printable, shownPath } from "../terminal";
import type { Outcome } from "./outcome";

const PAINT = { error: colours.red, warning: colours.yellow, info: colours.cyan };
const MOST_RELATED = 10;
const WIDEST_EXCERPT = 160;

export function asText(outcome: Outcome): string {
  const { findings, folderCount, acceptedCount, heldBackCount, workspace } = outcome;
  const counts = SEVERITIES.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? PAINT[severity](counted(count, severity)) : [];
  });
  const none = `No ${acceptedCount > 0 ? "new " : ""}${heldBackCount > 0 ? "errors or warnings" : "findings"}`;
  const accepted = acceptedCount > 0 ? ` The baseline holds ${counted(acceptedCount, "finding")}.` : "";
  const summary = `${counts.length > 0 ? listed(counts) : none} in ${counted(folderCount, "folder")}.${accepted}\n`;

  let last = { path: "", lines: new LineIndex("") };
  const parts = findings.map((finding) => {
    const { path, range } = finding.place;
    if (path !== last.path) last = { path, lines: new LineIndex(workspace.text(path) ?? "") };
    return described(finding, last.lines.lineText(range.start.line));
  });
  return (
    [...parts, summary].join("\n") +
    closingLinesOf(outcome)
      .map((line) => `${printable(line)}\n`)
      .join("")
  );
}

export function closingLinesOf({ heldBackCount, coverage }: Outcome): string[] {
  const gaps = gapsIn(coverage);
  return [
    ...(heldBackCount > 0
      ? [`${counted(heldBackCount, "info")} held back: add --infos to see ${heldBackCount > 1 ? "them" : "it"}.`]
      : []),
    ...(gaps.length > 0 ? [`Out of sight: ${gaps.join("; ")}.`] : []),
  ];
}

function described({ code, severity, message, place, related, fixes }: Finding, line: string): string {
  const paint = PAINT[severity];
  return [
    `${colours.bold(located(place))}: ${paint(`${severity} ${code}`)}: ${printable(message)}`,
    ...(line === "" ? [] : excerpt(line, place.range, paint)),
    ...related
      .slice(0, MOST_RELATED)
      .map((note) => `       ${colours.dim(located(note.place))}: ${printable(note.message)}`),
    ...fixes.map(
      ({ title, review }) => `       ${colours.green(review ? "fix, to review" : "fix")}: ${printable(title)}`,
    ),
    "",
  ].join("\n");
}

/** Generated JSON may be one line of megabytes, so a long line is cut around the mark. */
function excerpt(line: string, { start, end }: Range, paint: (text: string) => string): string[] {
  const from = start.character > WIDEST_EXCERPT - 40 ? start.character - 40 : 0;
  const to = from + WIDEST_EXCERPT;
  const lead = (from > 0 ? "…" : "") + line.slice(from, start.character);
  const marked = line.slice(start.character, end.line === start.line ? Math.min(end.character, to) : to);
  const gutter = String(start.line + 1).padStart(4);
  return [
    `${colours.dim(`${gutter} |`)} ${printable(lead + line.slice(start.character, to))}${line.length > to ? "…" : ""}`,
    `${colours.dim(`${" ".repeat(gutter.length)} |`)} ${blanked(lead)}${paint("^".repeat(blanked(marked).length || 1))}`,
  ];
}

/** As wide on a terminal, where East Asian characters and emoji take two cells. */
function blanked(text: string): string {
  return text
    .replace(/\p{M}/gu, "")
    .replace(/[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}]/gu, "  ")
    .replace(/[^\t]/gu, " ");
}

function located({ path, range: { start } }: Place): string {
  return `${printable(shownPath(path))}:${start.line + 1}:${start.character + 1}`;
}
