/** The language server, driven as an editor would. Memory and CPU are read from /proc, so this needs Linux. */
import { spawn } from "node:child_process";
import { EventEmitter, on } from "node:events";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { createProtocolConnection } from "vscode-languageserver/node";
import { CLI } from "./measures.mjs";

export async function startServer(folder, base = "off") {
  const child = spawn(process.execPath, [CLI, "lsp", "--stdio"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const connection = createProtocolConnection(child.stdout, child.stdin);
  const events = new EventEmitter();
  const published = new Map();
  connection.onNotification((method, params) => {
    if (method === "textDocument/publishDiagnostics") published.set(params.uri, params.diagnostics);
    events.emit(method, params);
  });
  connection.onRequest(() => null);
  connection.listen();
  const next = async (method, isWanted) => {
    for await (const [params] of on(events, method)) if (isWanted(params)) return params;
  };
  const indexed = next("tfstrata/status", ({ state }) => state === "ready");

  await connection.sendRequest("initialize", {
    processId: process.pid,
    rootUri: pathToFileURL(folder).href,
    initializationOptions: { tfstrata: { base } },
    capabilities: { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } },
  });
  await connection.sendNotification("initialized", {});

  let version = 0;
  /** Sends a change, and gives the findings that are published for it. */
  const answerTo = async (method, uri, paramsFor) => {
    const own = ++version;
    const answer = next("textDocument/publishDiagnostics", (sent) => sent.uri === uri && sent.version === own);
    await connection.sendNotification(method, paramsFor({ uri, version: own }));
    return (await answer).diagnostics;
  };
  const fromProc = (name) => readFileSync(`/proc/${child.pid}/${name}`, "utf8");
  return {
    indexed,
    open: (uri, text) =>
      answerTo("textDocument/didOpen", uri, (id) => ({ textDocument: { ...id, languageId: "terraform", text } })),
    change: (uri, range, text) =>
      answerTo("textDocument/didChange", uri, (textDocument) => ({ textDocument, contentChanges: [{ range, text }] })),
    hover: (uri, position) => connection.sendRequest("textDocument/hover", { textDocument: { uri }, position }),
    async complete(uri, position) {
      const list = await connection.sendRequest("textDocument/completion", { textDocument: { uri }, position });
      return list.items ?? list;
    },
    changes: () => connection.sendRequest("tfstrata/changes"),
    findings: () => [...published].filter(([, diagnostics]) => diagnostics.length > 0).sort(),
    megabytes: (field) => Number(new RegExp(`${field}:\\s*(\\d+)`).exec(fromProc("status"))[1]) / 1024,
    cpuMs: () =>
      fromProc("stat")
        .split(" ")
        .slice(13, 15)
        .reduce((sum, ticks) => sum + 10 * ticks, 0),
    stop() {
      connection.dispose();
      child.kill();
    },
  };
}
