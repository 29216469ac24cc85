import { MarkupKind } from "vscode-languageserver/node";
import { hoverAt } from "../features/hover";
import { toMarkdown, toPlainText } from "../features/markdown";
import type { Handler } from "./session";

export const hover: Handler = {
  capabilities: { hoverProvider: true },

  register(session) {
    const { connection, client, uris } = session;
    const takesMarkdown = client.textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown) ?? true;
    const style = {
      uriOf: (path: string): string =>
        uris.uriOf(path).replace(/[() ]/g, (char) => `%${char.charCodeAt(0).toString(16)}`),
      hasSpans: client.general?.markdown?.allowedTags?.includes("span") ?? false,
    };
    connection.onHover(({ textDocument, position }, token) => {
      const path = token.isCancellationRequested ? undefined : session.pathOf(textDocument);
      const found = path === undefined ? undefined : hoverAt(session.workspace, path, position);
      if (!found) return null;
      const contents = takesMarkdown
        ? { kind: MarkupKind.Markdown, value: toMarkdown(found.passages, style) }
        : { kind: MarkupKind.PlainText, value: toPlainText(found.passages) };
      return { range: found.range, contents };
    });
  },
};
