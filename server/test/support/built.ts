/** The built command and language server, as users run them. */
import { spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { createProtocolConnection } from "vscode-languageserver/node";

export const cli = fileURLToPath(new URL("../../../dist/cli.js", import.meta.url));

export function tfstrata(cwd, args, env = {}) {
  const options = { cwd, encoding: "utf8", maxBuffer: 1 << 28, env: { PATH: process.env.PATH, ...env } };
  return spawnSync(process.execPath, [cli, ...args], options);
}

/** A server on the folder `dir`, until the running test ends. `params` goes into `initialize`, and `answer` takes its requests. */
export async function startServer(dir, params = {}, answer = (_method, _params) => null) {
  const child = spawn(process.execPath, [cli, "lsp", "--stdio"], { stdio: ["pipe", "pipe", "inherit"] });
  const connection = createProtocolConnection(child.stdout, child.stdin);
  onTestFinished(() => {
    connection.dispose();
    child.kill();
  });
  const diagnostics = new Map();
  const versions = new Map();
  connection.onNotification("textDocument/publishDiagnostics", (sent) => diagnostics.set(sent.uri, sent.diagnostics));
  connection.onRequest(answer);
  connection.listen();

  const uriOf = (name) => pathToFileURL(join(dir, name)).href;
  const workspaceFolders = [{ uri: uriOf("."), name: "test" }];
  const initialize = { processId: null, rootUri: null, capabilities: {}, workspaceFolders, ...params };
  const { capabilities } = await connection.sendRequest("initialize", initialize);
  await connection.sendNotification("initialized", {});
  return {
    connection,
    child,
    capabilities,
    uriOf,
    /** What was last published for a file. Wait for it with `expect.poll`. */
    diagnosticsIn: (name) => [...diagnostics].findLast(([uri]) => fileURLToPath(uri) === join(dir, name))?.[1],
    open(name, text = readFileSync(join(dir, name), "utf8")) {
      versions.set(name, 1);
      const textDocument = { uri: uriOf(name), languageId: "terraform", version: 1, text };
      return connection.sendNotification("textDocument/didOpen", { textDocument });
    },
    /** Replaces a range, or all of the text. */
    change(name, text, range = undefined) {
      versions.set(name, versions.get(name) + 1);
      const textDocument = { uri: uriOf(name), version: versions.get(name) };
      return connection.sendNotification("textDocument/didChange", { textDocument, contentChanges: [{ range, text }] });
    },
    close: (name) => connection.sendNotification("textDocument/didClose", { textDocument: { uri: uriOf(name) } }),
    request: (method, name, more = {}) =>
      connection.sendRequest(method, { textDocument: { uri: uriOf(name) }, ...more }),
  };
}
