/** In a browser, takes the place of `server-process.ts`: starts the language server as a web worker. */
import { type ExtensionContext, Uri } from "vscode";
import { BrowserMessageReader, BrowserMessageWriter, type MessageTransports } from "vscode-languageclient/browser";

declare class Worker {
  constructor(url: string);
  postMessage(message: string): void;
  terminate(): void;
}

/** Even a folder of this computer can be read only through the editor. */
export const isVirtual: boolean = true;

export function serverOptions(context: ExtensionContext): () => Promise<MessageTransports> {
  const dist = Uri.joinPath(context.extensionUri, "dist").toString(true);
  let worker: Worker | undefined;
  context.subscriptions.push({ dispose: () => worker?.terminate() });
  return async () => {
    // The library does not end the worker of a server that it has stopped.
    worker?.terminate();
    worker = new Worker(`${dist}/browser-server.js`);
    worker.postMessage(dist);
    return { reader: new BrowserMessageReader(worker), writer: new BrowserMessageWriter(worker) };
  };
}
