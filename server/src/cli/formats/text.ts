import colours from "picocolors";
import type { Checked } from "../../analysis/check";
import { type Finding, SEVERITIES } from "../../analysis/finding";
import type { Workspace } from "../../analysis/workspace";
import { LineIndex, type Place } from "../../text/lines";
import { counted, listed } from "../../text/words";
import { printable, shownPath } from "../terminal";

const PAINT = { error: colours.red, warning: colours.yellow, info: colours.cyan };
const MOST_RELATED = 10;

export function asText({ findings, dirs }: Checked, workspace: Workspace): string {
  const counts = SEVERITIES.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? PAINT[severity](counted(count, severity === "info" ? "note" : severity)) : [];
  });
  const summary = `${counts.length > 0 ? listed(counts) : "No findings"} in ${counted(dirs.length, "folder")}.\n`;
  return [...findings.map((finding) => described(finding, workspace)), summary].join("\n");
}

function described({ code, severity, message, place, related, fixes }: Finding, workspace: Workspace): string {
  const paint = PAINT[severity];
  const { start, end } = place.range;
  const line = new LineIndex(workspace.text(place.path) ?? "").lineText(start.line);
  const marked = line.slice(start.character, end.line === start.line ? end.character : undefined);
  const gutter = String(start.line + 1).padStart(4);
  return [
    `${colours.bold(located(place))}: ${paint(`${severity} ${code}`)}: ${printable(message)}`,
    `${colours.dim(`${gutter} |`)} ${printable(line)}`,
    `${colours.dim(`${" ".repeat(gutter.length)} |`)} ${line.slice(0, start.character).replace(/[^\t]/g, " ")}${paint("^".repeat(marked.length || 1))}`,
    ...related
      .slice(0, MOST_RELATED)
      .map((note) => `       ${colours.dim(located(note.place))}: ${printable(note.message)}`),
    ...fixes.map(
      ({ title, review }) => `       ${colours.green(review ? "fix, to review" : "fix")}: ${printable(title)}`,
    ),
    "",
  ].join("\n");
}

function located({ path, range: { start } }: Place): string {
  return `${printable(shownPath(path))}:${start.line + 1}:${start.character + 1}`;
}
