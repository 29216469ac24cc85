/**
 * Workflow commands, which GitHub Actions shows as annotations on the lines. It shows only ten of a kind, and its log
 * has the messages alone, so each message starts with its place.
 */
import { distinctUnseenIn } from "../../analysis/change-summary";
import { say } from "../../messages/say";
import type { Place } from "../../text/lines";
import { lineOf, printable, shownPath } from "../terminal";
import type { Outcome } from "./outcome";

const LEVELS = { error: "error", warning: "warning", info: "notice" };
const MOST_RELATED = 10;

export function asGithub({ findings, coverage }: Outcome): string {
  const notices = distinctUnseenIn(coverage.changed).map((edit) => ({
    ...edit,
    code: say("changes.unseen"),
    severity: "info" as const,
    related: [],
  }));
  return [...findings, ...notices]
    .map(({ code, severity, message, place, related }) => {
      const notes = related.slice(0, MOST_RELATED).map((note) => `${lineOf(note.place)}: ${note.message}`);
      const properties = Object.entries({ ...located(place), title: `tfstrata ${code}` }).map(
        ([name, value]) => `${name}=${escaped(String(value), /[%\n:,]/g)}`,
      );
      return `::${LEVELS[severity]} ${properties.join(",")}::${escaped([`${lineOf(place)}: ${code}: ${message}`, ...notes].join("\n"), /[%\n]/g)}\n`;
    })
    .join("");
}

/** GitHub takes columns only on a single line. */
function located({ path, range: { start, end } }: Place): Record<string, string | number> {
  const lines = { file: shownPath(path), line: start.line + 1, endLine: end.line + 1 };
  return start.line === end.line ? { ...lines, col: start.character + 1, endColumn: end.character + 1 } : lines;
}

function escaped(text: string, special: RegExp): string {
  return printable(text).replace(special, encodeURIComponent);
}
