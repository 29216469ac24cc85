import type { Disposable } from "vscode";
import {
  DidChangeConfigurationNotification,
  DocumentFormattingRequest,
  DocumentRangeFormattingRequest,
  type LanguageClient,
  type ServerCapabilities,
  type StaticFeature,
} from "vscode-languageclient/node";
import { say } from "../../server/src/messages/say";
import { hclDocuments } from "./documents";
import { currentSettings, onDidChangeSettings, servesLanguageFeatures } from "./settings";

/** Keeps a running server up with the settings. As a feature, it is set up anew after every restart. */
export function followSettings(client: LanguageClient): StaticFeature {
  let listener: Disposable | undefined;
  return {
    fillClientCapabilities: () => {},
    getState: () => ({ kind: "static" }),
    clear: () => listener?.dispose(),
    initialize: (capabilities) => {
      registerFormatter(client, capabilities);
      listener = onDidChangeSettings(() => {
        registerFormatter(client, capabilities);
        client
          .sendNotification(DidChangeConfigurationNotification.type, { settings: { tfstrata: currentSettings() } })
          .catch((error: unknown) => client.error(say("log.settings-not-sent"), error, false));
      });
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
