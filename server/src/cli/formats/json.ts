import { type Coverage, gapsIn } from "../../analysis/coverage";
import type { Place } from "../../text/lines";
import { shownPath } from "../terminal";
import type { Outcome } from "./outcome";

export function asJson({ findings, coverage }: Outcome): string {
  const listed = findings.map(({ code, severity, message, place, environments, related, fixes }) => ({
    code,
    severity,
    message,
    ...located(place),
    environments,
    related: related.map((note) => ({ message: note.message, ...located(note.place) })),
    fixes: fixes.map(({ id, title, review }) => ({ id, title, safe: review === undefined, review })),
  }));
  return `${JSON.stringify({ findings: listed, coverage: coverageAsJson(coverage) }, undefined, 2)}\n`;
}

function coverageAsJson(coverage: Coverage): object {
  return {
    moduleCalls: coverage.moduleCalls,
    modulesOutOfSight: coverage.unseenCalls.map(({ place, ...call }) => ({ ...call, ...located(place) })),
    providersOutOfSight: coverage.unseenProviders,
    terragruntFolders: coverage.terragruntDirs.map(shownPath),
    changesOutOfSight: coverage.changed.flatMap(({ unseen }) =>
      unseen.map(({ place, ...edit }) => ({ ...edit, ...located(place) })),
    ),
    summary: gapsIn(coverage),
  };
}

function located({ path, range: { start, end } }: Place): Record<string, string | number> {
  return {
    file: shownPath(path),
    line: start.line + 1,
    column: start.character + 1,
    endLine: end.line + 1,
    endColumn: end.character + 1,
  };
}
