/** Where the language server starts in a browser. */
import { BrowserMessageReader, BrowserMessageWriter, createConnection } from "vscode-languageserver/browser";
import { setBundleUrl } from "../host/browser/bundle";
import { serve } from "./server";

declare const self: ConstructorParameters<typeof BrowserMessageReader>[0];

// In VS Code a worker starts from a blob and does not know its own address, so the first message tells it.
self.onmessage = ({ data }: { data: string }): void => {
  self.onmessage = null;
  setBundleUrl(data);
  serve((options) => createConnection(new BrowserMessageReader(self), new BrowserMessageWriter(self), options));
};
