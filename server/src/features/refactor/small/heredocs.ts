import { parseSnippet } from "../../../edits/snippet";
import type { Expression } from "../../../syntax/ast";
import { textOf } from "../../../text/span";
import { isSame } from "./sameness";

/**
 * An expression's text for a line with this indentation. Formatting leaves the lines of a heredoc alone, so those of a
 * `<<-` are shifted here.
 */
export function textAt(expression: Expression, indent: string): string {
  const text = textOf(expression).replaceAll("\r\n", "\n").trimEnd();
  if (!text.startsWith("<<-")) return text;
  const [opener, ...lines] = text.split("\n");
  const old = /^[ \t]*/.exec(lines.at(-1) ?? "")?.[0] ?? "";
  const shifted = lines.map((line) =>
    line.trim() !== "" && line.startsWith(old) ? indent + line.slice(old.length) : line,
  );
  const moved = [opener, ...shifted].join("\n");
  return isSame(parseSnippet(moved), parseSnippet(text)) ? moved : text;
}
