/** The language server as a process. */
import { createConnection } from "vscode-languageserver/node";
import { localHost } from "../host/local";
import { serve } from "./server";

export function serveOnStdio(): void {
  serve((options) => createConnection(process.stdin, process.stdout, options), localHost);
}
