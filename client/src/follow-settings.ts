import { Disposable } from "vscode";
import {
  DidChangeConfigurationNotification,
  DocumentFormattingRequest,
  DocumentRangeFormattingRequest,
  type LanguageClient,
  type ServerCapabilities,
  type StaticFeature,
} from "vscode-languageclient/node";
import { HOVER_LIST_COMMAND } from "../../server/src/lsp/hover-protocol";
import { say } from "../../server/src/messages/say";
import type { BaseChoice } from "./base-choice";
import { hclDocuments } from "./documents";
import { currentSettings, onDidChangeSettings, servesLanguageFeatures } from "./settings";

/** Keeps a running server up with the settings. As a feature, it is set up anew after every restart. */
export function followSettings(client: LanguageClient, choice: BaseChoice): StaticFeature {
  let listener: Disposable | undefined;
  return {
    fillClientCapabilities: (capabilities) => {
      const commands = ["editor.action.triggerSuggest", "editor.action.triggerParameterHints", HOVER_LIST_COMMAND];
      capabilities.experimental = { ...capabilities.experimental, commands: { commands } };
    },
    getState: () => ({ kind: "static" }),
    clear: () => listener?.dispose(),
    initialize: (capabilities) => {
      registerFormatter(client, capabilities);
      const send = (): void => {
        registerFormatter(client, capabilities);
        const tfstrata = { ...currentSettings(), base: choice.base };
        client
          .sendNotification(DidChangeConfigurationNotification.type, { settings: { tfstrata } })
          .catch((error: unknown) => client.error(say("log.settings-not-sent"), error, false));
      };
      listener = Disposable.from(onDidChangeSettings(send), choice.onDidChange(send));
    },
  };
}

/**
 * VS Code makes the user choose between formatters even if one never answers. So ours is not
 * registered while language features are off, nor for JSON, which has the built-in one.
 */
function registerFormatter(client: LanguageClient, capabilities: ServerCapabilities): void {
  const features = [
    client.getFeature(DocumentFormattingRequest.method),
    client.getFeature(DocumentRangeFormattingRequest.method),
  ];
  for (const feature of features) {
    feature.clear();
    if (servesLanguageFeatures()) feature.initialize(capabilities, hclDocuments);
  }
}
