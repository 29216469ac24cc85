import type { ExtensionContext, LogOutputChannel } from "vscode";
import { ErrorAction, type ErrorHandler, LanguageClient, RevealOutputChannelOn } from "vscode-languageclient/node";
import { REFACTOR_COMMAND } from "../../server/src/lsp/refactor-protocol";
import type { BaseChoice } from "./base-choice";
import { showCommitFiles } from "./commit-files";
import { terraformDocuments } from "./documents";
import { followSettings } from "./follow-settings";
import { hoverCommands } from "./hover-lists";
import { refactor } from "./refactor";
import { previewBeforeApplying } from "./review";
import { reportIfSaved } from "./saved-documents";
import { isVirtual, serverOptions } from "./server-process";
import { currentSettings } from "./settings";
import { serveVirtualFiles } from "./virtual-files";
import { openLinks } from "./virtual-links";

const BROKEN_PIPE = new Set(["EPIPE", "ECONNRESET", "EOF", "ERR_STREAM_DESTROYED"]);

/** The library restarts a server that dies, and gives up at the fifth death in three minutes. */
export function createClient(
  context: ExtensionContext,
  outputChannel: LogOutputChannel,
  choice: BaseChoice,
): LanguageClient {
  const client: LanguageClient = new LanguageClient("tfstrata", "tfstrata", serverOptions(context), {
    documentSelector: terraformDocuments,
    initializationOptions: () => ({ tfstrata: { ...currentSettings(), base: choice.base } }),
    middleware: {
      ...previewBeforeApplying,
      ...hoverCommands,
      executeCommand: (command, args, next) =>
        command === REFACTOR_COMMAND ? refactor(client, args[0]) : next(command, args),
      didOpen: (document, next) => next(document).then(() => reportIfSaved(client, document)),
    },
    errorHandler: {
      // A write may fail before the server's death is seen. The library would then stop for good.
      error: (error, message, count) =>
        BROKEN_PIPE.has(Object(error).code) ? { action: ErrorAction.Continue } : usual.error(error, message, count),
      closed: () => usual.closed(),
    },
    outputChannel,
    revealOutputChannelOn: RevealOutputChannelOn.Never,
    // HTML colours the Layer badge. Only `hoverCommands` lets a link run a command.
    markdown: { supportHtml: true, isTrusted: false },
  });
  const usual: ErrorHandler = client.createDefaultErrorHandler();
  client.registerFeature(followSettings(client, choice));
  client.registerFeature(showCommitFiles(client));
  if (isVirtual) {
    client.registerFeature(serveVirtualFiles(client));
    context.subscriptions.push(openLinks());
  }
  return client;
}
