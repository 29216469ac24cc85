import { completionAt } from "../../src/features/completion/complete";
import { sortTextOf } from "../../src/features/completion/suggestion";
import { open } from "./fixture";

/** Those that start with the typed letters, in an editor's order. */
export function suggestionsAt(fixture) {
  const { workspace, cursor, texts } = open(fixture);
  const { range, suggestions } = completionAt(workspace, cursor.path, cursor.position);
  const line = texts.get(cursor.path).split("\n")[cursor.position.line];
  const [before, rest] = [line.slice(0, range.start.character), line.slice(range.end.character)];
  return suggestions
    .filter(({ label }) => label.startsWith(line.slice(range.start.character, range.end.character)))
    .toSorted((a, b) => (sortTextOf(a) < sortTextOf(b) ? -1 : 1))
    .map(({ label, kind, needsSnippet, snippet = label, tail = 0, overwrites = tail }) => ({
      label,
      kind,
      needsSnippet,
      line: (before + snippet + rest.slice(overwrites)).trim(),
    }));
}

export function labelsAt(fixture) {
  return suggestionsAt(fixture).map(({ label }) => label);
}

/** The text with every argument and block that is offered between its two parts, at any depth. Each value is null. */
export function everyItem(before, after) {
  return [before, ...linesBetween(before, after), after].join("\n");
}

function linesBetween(before, after) {
  const offered = (line) => suggestionsAt(`${before}\n${line}\n${after}`).filter((each) => !each.needsSnippet);
  return offered("$0").flatMap(({ label, kind, line }) => {
    if (kind === "argument") return `${label} = null`;
    const starts = line.includes("{") ? [line] : offered(line).map((each) => each.line);
    return starts
      .map((start) => start.split("\n")[0].replace(/\$\d|\$\{.*?\}/, label))
      .flatMap((header) => [header, ...linesBetween(`${before}\n${header}`, `}\n${after}`), "}"]);
  });
}
