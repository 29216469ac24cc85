import {
  type ClientCapabilities,
  type Command,
  type CompletionItem,
  CompletionItemKind,
  CompletionItemTag,
  InsertTextFormat,
  type Range,
} from "vscode-languageserver/node";
import { type Completion, completionAt } from "../features/completion/complete";
import { type Suggestion, sortTextOf } from "../features/completion/suggestion";
import { hasCommand } from "./client-commands";
import type { Handler } from "./session";

const KINDS: Readonly<Record<Suggestion["kind"], CompletionItemKind>> = {
  reference: CompletionItemKind.Variable,
  attribute: CompletionItemKind.Field,
  argument: CompletionItemKind.Property,
  block: CompletionItemKind.Struct,
  type: CompletionItemKind.Class,
  function: CompletionItemKind.Function,
  keyword: CompletionItemKind.Keyword,
  folder: CompletionItemKind.Folder,
};

/** The protocol has no such commands. A client that has these lists them in `experimental.commands`. */
const COMMANDS = { list: "editor.action.triggerSuggest", signature: "editor.action.triggerParameterHints" };

export const completion: Handler = {
  capabilities: { completionProvider: { triggerCharacters: [".", '"', "/"] } },

  register(session) {
    const { client } = session;
    const takesSnippets = client.textDocument?.completion?.completionItem?.snippetSupport === true;
    session.connection.onCompletion(
      session.ifServingLanguage((path, { position, context }) => {
        const found = completionAt(session.workspace, path, position);
        if (!found) return undefined;
        // A slash is also a division.
        const isWanted = ({ kind, needsSnippet }: Suggestion): boolean =>
          (takesSnippets || !needsSnippet) && (context?.triggerCharacter !== "/" || kind === "folder");
        const items = found.suggestions
          .filter(isWanted)
          .map((each) => itemOf(takesSnippets ? each : { ...each, snippet: undefined }, found, client));
        return { isIncomplete: found.isIncomplete, items };
      }),
    );
  },
};

function itemOf(suggestion: Suggestion, { range, restOfWord }: Completion, client: ClientCapabilities): CompletionItem {
  const { label, kind, note, description, snippet, tail = 0, overwrites = tail, opens, deprecated } = suggestion;
  const takes = client.textDocument?.completion?.completionItem;
  const [newText, replaced] = snippet ? [snippet, overwrites] : [label, tail];
  return {
    label,
    kind: KINDS[kind],
    detail: note,
    labelDetails: note && takes?.labelDetailsSupport ? { description: note } : undefined,
    documentation: description,
    sortText: sortTextOf(suggestion),
    tags: deprecated && takes?.tagSupport ? [CompletionItemTag.Deprecated] : undefined,
    insertTextFormat: snippet ? InsertTextFormat.Snippet : undefined,
    textEdit:
      takes?.insertReplaceSupport && restOfWord > replaced
        ? { insert: extended(range, replaced), replace: extended(range, restOfWord), newText }
        : { range: extended(range, replaced), newText },
    command: snippet && opens ? commandIn(client, COMMANDS[opens]) : undefined,
  };
}

function extended({ start, end }: Range, characters: number): Range {
  return { start, end: { ...end, character: end.character + characters } };
}

function commandIn(client: ClientCapabilities, command: string): Command | undefined {
  return hasCommand(client, command) ? { title: "", command } : undefined;
}
