import colours from "picocolors";
import { type ChangeSummary, distinctUnseenIn } from "../../analysis/change-summary";
import { gapsIn } from "../../analysis/coverage";
import { type Finding, SEVERITIES } from "../../analysis/finding";
import { countsOf } from "../../features/change-words";
import { listed } from "../../messages/listed";
import { type Message, say, sentences } from "../../messages/say";
import { LineIndex, type Place, type Range } from "../../text/lines";
import { lineOf, printable, shownPath, spacesAsWideAs } from "../terminal";
import { summaryLine } from "./changes-report";
import type { Outcome } from "./outcome";

const PAINT = { error: colours.red, warning: colours.yellow, info: colours.cyan };
const MOST_RELATED = 10;
const MOST_UNSEEN = 20;
const WIDEST_EXCERPT = 160;

export function asText(outcome: Outcome): string {
  const { findings, folderCount, acceptedCount, heldBackCount, workspace } = outcome;
  const counts = SEVERITIES.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? PAINT[severity](say(`check.count.${severity}`, { count })) : [];
  });
  const none = `check.no-${acceptedCount > 0 ? "new-" : ""}${heldBackCount > 0 ? "errors" : "findings"}` as const;
  const summary = sentences(
    say(counts.length > 0 ? "check.found" : none, { counts: listed(counts), folders: folderCount }),
    acceptedCount > 0 && say("check.in-baseline", { count: acceptedCount }),
  );

  let last = { path: "", lines: new LineIndex("") };
  const parts = findings.map((finding) => {
    const { path, range } = finding.place;
    if (path !== last.path) last = { path, lines: new LineIndex(workspace.text(path) ?? "") };
    return described(finding, last.lines.lineText(range.start.line));
  });
  return (
    [...parts, `${summary}\n`].join("\n") +
    closingLinesOf(outcome)
      .map((line) => `${printable(line)}\n`)
      .join("")
  );
}

export function closingLinesOf({ heldBackCount, coverage, base }: Outcome): Message[] {
  const gaps = gapsIn(coverage);
  return [
    ...(heldBackCount > 0 ? [say("check.infos-held-back", { count: heldBackCount })] : []),
    ...(base === undefined ? [] : linesOnChanges(base, coverage.changed)),
    ...(gaps.length > 0 ? [say("check.out-of-sight", { gaps: gaps.join("; ") })] : []),
  ];
}

function linesOnChanges(base: string, roots: readonly ChangeSummary[]): Message[] {
  const changed = roots.filter(({ changes }) => changes.length > 0);
  const counts = countsOf(changed.flatMap(({ changes }) => changes));
  const unseen = distinctUnseenIn(roots);
  const named = unseen.map(({ message, place }) => say("check.not-predicted", { at: lineOf(place), message }));
  return [
    ...(changed.length > 0 ? [summaryLine(base, counts, changed)] : []),
    ...named.slice(0, MOST_UNSEEN),
    ...(named.length > MOST_UNSEEN ? [say("changes.more", { count: named.length - MOST_UNSEEN })] : []),
  ];
}

function described({ code, severity, message, place, deleted, related, fixes }: Finding, line: string): string {
  const paint = PAINT[severity];
  return [
    `${colours.bold(located(place))}: ${paint(`${severity} ${code}`)}: ${printable(message)}`,
    ...(deleted
      ? [`${paint("   - |")} ${printable(deleted.slice(0, WIDEST_EXCERPT))}`]
      : line === ""
        ? []
        : excerpt(line, place.range, paint)),
    ...related
      .slice(0, MOST_RELATED)
      .map((note) => `       ${colours.dim(located(note.place))}: ${printable(note.message)}`),
    ...fixes.map(
      ({ title, review }) =>
        `       ${colours.green(say(review ? "check.label.fix-to-review" : "check.label.fix"))}: ${printable(title)}`,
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
    `${colours.dim(`${" ".repeat(gutter.length)} |`)} ${spacesAsWideAs(lead)}${paint("^".repeat(spacesAsWideAs(marked).length || 1))}`,
  ];
}

function located({ path, range: { start } }: Place): string {
  return `${printable(shownPath(path))}:${start.line + 1}:${start.character + 1}`;
}
