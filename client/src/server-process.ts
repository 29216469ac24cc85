/** Starts the language server as a process. In a browser, `server-worker.ts` takes this file's place. */
import { type ExtensionContext, workspace } from "vscode";
import { type ServerOptions, TransportKind } from "vscode-languageclient/node";

/** As VS Code defines it: no folder is on the disk. */
export const isVirtual: boolean =
  (workspace.workspaceFolders ?? []).length > 0 &&
  !workspace.workspaceFolders?.some(({ uri }) => uri.scheme === "file");

export function serverOptions(context: ExtensionContext): ServerOptions {
  return { module: context.asAbsolutePath("dist/cli.js"), args: ["lsp"], transport: TransportKind.stdio };
}
