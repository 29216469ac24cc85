import { posix } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import {
  type CancellationToken,
  type DocumentSymbol,
  type SymbolInformation,
  SymbolKind,
} from "vscode-languageserver/node";
import { type Outline, outlineOf, symbolsIn } from "../features/symbols";
import type { Handler, Session } from "./session";

const MOST_SYMBOLS = 300;

export const SYMBOL_KINDS: Readonly<Record<Outline["kind"], SymbolKind>> = {
  resource: SymbolKind.Class,
  data: SymbolKind.Interface,
  ephemeral: SymbolKind.Interface,
  action: SymbolKind.Event,
  variable: SymbolKind.Variable,
  local: SymbolKind.Constant,
  output: SymbolKind.Property,
  module: SymbolKind.Module,
  provider: SymbolKind.Package,
  check: SymbolKind.Boolean,
  block: SymbolKind.Struct,
  attribute: SymbolKind.Field,
};

export const symbols: Handler = {
  capabilities: { documentSymbolProvider: true, workspaceSymbolProvider: true },

  register(session) {
    const takesTree = session.client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport;
    session.connection.onDocumentSymbol(
      session.ifServingLanguage((path): DocumentSymbol[] | SymbolInformation[] => {
        const outline = outlineOf(session.workspace, path);
        if (takesTree) return outline.map(treeOf);
        return outline
          .flatMap((each) => [each, ...each.children])
          .map(({ name, kind, range }) => ({
            name,
            kind: SYMBOL_KINDS[kind],
            location: session.locationOf({ path, range }),
          }));
      }),
    );
    session.connection.onWorkspaceSymbol(({ query }, token) =>
      session.settings.servesLanguage ? search(session, query, token) : null,
    );
  },
};

function treeOf({ name, kind, range, nameRange, children }: Outline): DocumentSymbol {
  return { name, kind: SYMBOL_KINDS[kind], range, selectionRange: nameRange, children: children.map(treeOf) };
}

/** The modules of open files first, and other requests in between. */
async function search(session: Session, query: string, token: CancellationToken): Promise<SymbolInformation[]> {
  const found: SymbolInformation[] = [];
  const open = session.documents.paths().map((path) => posix.dirname(path));
  for (const dir of new Set([...open, ...session.workspace.moduleDirs()])) {
    if (token.isCancellationRequested || found.length >= MOST_SYMBOLS) break;
    for (const { address, kind, place } of symbolsIn(session.workspace, dir, query))
      found.push({ name: address, kind: SYMBOL_KINDS[kind], location: session.locationOf(place) });
    session.workspace.trim();
    await nextTurn();
  }
  return found;
}
