import type { TextEdit } from "vscode-languageserver/node";
import { splicesBetween } from "../edits/apply";
import { format } from "../edits/format";
import type { Handler, Session } from "./session";

export const formatting: Handler = {
  capabilities: { documentFormattingProvider: true },

  register(session) {
    session.connection.onDocumentFormatting(session.ifServingLanguage((path) => formatted(session, path)));
  },
};

/** Like `terraform fmt`, it leaves JSON alone, and a file with a syntax error. */
function formatted({ workspace }: Session, path: string): TextEdit[] {
  const file = path.endsWith(".json") ? undefined : workspace.file(path);
  if (!file || file.problems.length > 0) return [];
  return splicesBetween(file.text, format(file.text)).map(({ start, end, text }) => ({
    range: file.lines.rangeOf(start, end),
    newText: text,
  }));
}
