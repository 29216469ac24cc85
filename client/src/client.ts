import type { ExtensionContext, LogOutputChannel } from "vscode";
import { LanguageClient, RevealOutputChannelOn, TransportKind } from "vscode-languageclient/node";
import { REFACTOR_COMMAND } from "../../server/src/lsp/refactor-protocol";
import type { BaseChoice } from "./base-choice";
import { terraformDocuments } from "./documents";
import { followSettings } from "./follow-settings";
import { refactor } from "./refactor";
import { previewBeforeApplying } from "./review";
import { reportIfSaved } from "./saved-documents";
import { currentSettings } from "./settings";

/** The library restarts a server that dies, and gives up at the fifth death in three minutes. */
export function createClient(
  context: ExtensionContext,
  outputChannel: LogOutputChannel,
  choice: BaseChoice,
): LanguageClient {
  const client: LanguageClient = new LanguageClient(
    "tfstrata",
    "tfstrata",
    { module: context.asAbsolutePath("dist/cli.js"), args: ["lsp"], transport: TransportKind.stdio },
    {
      documentSelector: terraformDocuments,
      initializationOptions: () => ({ tfstrata: { ...currentSettings(), base: choice.base } }),
      middleware: {
        ...previewBeforeApplying,
        executeCommand: (command, args, next) =>
          command === REFACTOR_COMMAND ? refactor(client, args[0]) : next(command, args),
        didOpen: (document, next) => next(document).then(() => reportIfSaved(client, document)),
      },
      outputChannel,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      // HTML colours the Layer badge. Hovers quote the user's code, so their links never run commands.
      markdown: { supportHtml: true, isTrusted: false },
    },
  );
  client.registerFeature(followSettings(client, choice));
  return client;
}
