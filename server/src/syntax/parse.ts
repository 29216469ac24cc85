/** The way in to `syntax/`. Nothing here throws on any text. */
import { spanIn } from "../text/span";
import type { Expression } from "./ast";
import { readBareExpression, readBareTemplate } from "./embedded";
import { Fault } from "./fault";
import { type ParseOptions, parseHcl } from "./parse-hcl";
import { parseJson } from "./parse-json";
import type { SourceFile } from "./source-file";

export { loadGrammar } from "./grammar";

export function parseFile(path: string, text: string, options: ParseOptions = {}): SourceFile {
  return path.endsWith(".json") ? parseJson(path, text) : parseHcl(path, text, options);
}

/** A whole file as a template, as `templatefile` reads it. */
export function parseTemplate(path: string, text: string): Expression | undefined {
  const read = readBareTemplate({ path, text }, text, (offset) => offset);
  return read instanceof Fault ? undefined : read;
}

/** The expression that a quoted string spells, as in the legacy `depends_on = ["aws_vpc.main"]`. */
export function parseQuoted(string: Expression): Expression | undefined {
  const { source, start, end } = spanIn(string.source, string.start + 1, string.end - 1);
  const read = readBareExpression(source, source.text.slice(start, end), (offset) => start + offset);
  return read instanceof Fault ? undefined : read;
}

/** A whole text as one expression. */
export function parseExpression(path: string, text: string): Expression | undefined {
  const read = readBareExpression({ path, text }, text, (offset) => offset);
  return read instanceof Fault ? undefined : read;
}
