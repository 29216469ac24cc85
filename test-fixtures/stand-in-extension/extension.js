// Each provider gives one answer, marked so that a test can tell it from tfstrata's.
const { CompletionItem, DocumentSymbol, Location, Range, SymbolKind, TextEdit, Uri, languages } = require("vscode");

exports.activate = (context) => {
  const start = new Range(0, 0, 0, 1);
  const here = [new Location(Uri.joinPath(context.extensionUri, "extension.js"), start)];
  context.subscriptions.push(
    languages.registerDefinitionProvider("terraform", { provideDefinition: () => here }),
    languages.registerReferenceProvider("terraform", { provideReferences: () => here }),
    languages.registerDocumentSymbolProvider("terraform", {
      provideDocumentSymbols: () => [new DocumentSymbol("stand-in", "", SymbolKind.Class, start, start)],
    }),
    languages.registerCompletionItemProvider("terraform", {
      provideCompletionItems: () => [new CompletionItem("stand-in")],
    }),
    languages.registerDocumentFormattingEditProvider("terraform", {
      provideDocumentFormattingEdits: () => [TextEdit.insert(start.start, "# stand-in\n")],
    }),
  );
};
