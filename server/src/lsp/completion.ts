import {
  type CompletionItem,
  CompletionItemKind,
  CompletionItemTag,
  InsertTextFormat,
} from "vscode-languageserver/node";
import { completionAt } from "../features/completion/complete";
import type { Suggestion } from "../features/completion/suggestion";
import type { Handler } from "./session";

const KINDS: Readonly<Record<Suggestion["kind"], CompletionItemKind>> = {
  reference: CompletionItemKind.Variable,
  attribute: CompletionItemKind.Field,
  argument: CompletionItemKind.Property,
  block: CompletionItemKind.Struct,
  type: CompletionItemKind.Class,
  function: CompletionItemKind.Function,
  keyword: CompletionItemKind.Keyword,
};

export const completion: Handler = {
  capabilities: { completionProvider: { triggerCharacters: [".", '"'] } },

  register(session) {
    const takes = session.client.textDocument?.completion?.completionItem;
    session.connection.onCompletion(
      session.ifServingLanguage((path, { position }) => {
        const found = completionAt(session.workspace, path, position);
        return found?.suggestions.map(
          ({ label, kind, note, description, snippet, rank, deprecated }): CompletionItem => {
            const inserted = takes?.snippetSupport ? snippet : undefined;
            return {
              label,
              kind: KINDS[kind],
              detail: note,
              labelDetails: note && takes?.labelDetailsSupport ? { description: note } : undefined,
              documentation: description,
              sortText: `${rank}${label}`,
              tags: deprecated ? [CompletionItemTag.Deprecated] : undefined,
              insertTextFormat: inserted ? InsertTextFormat.Snippet : undefined,
              textEdit: { range: found.range, newText: inserted ?? label },
            };
          },
        );
      }),
    );
  },
};
