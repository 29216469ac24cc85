/** Typing in one file, with the whole folder open. Nothing is saved. */
import { deepStrictEqual, equal, ok } from "node:assert";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { COMPLETION_AT, EditedFile, HOVER_AT, REAL_EDITS } from "./edits.mjs";
import { startServer } from "./server.mjs";

/** A quick typist's gap between keys. */
const GAP_MS = 60;

async function timedCall(call) {
  const start = performance.now();
  await call();
  return performance.now() - start;
}

/** The edits start as soon as the first findings arrive. While it indexes, a hover or a completion follows each. */
export async function typing(folder, path) {
  const [file, uri] = [new EditedFile(path), pathToFileURL(path).href];
  const start = performance.now();
  const server = await startServer(folder);
  await server.open(uri, file.text);
  const firstMs = performance.now() - start;

  let indexMs;
  void server.indexed.then(() => (indexMs = performance.now() - start));
  const hover = async () => equal(typeof (await server.hover(uri, HOVER_AT)).contents.value, "string");
  const complete = async () =>
    ok((await server.complete(uri, COMPLETION_AT)).some(({ label }) => label === "bench_names"));
  const [edits, hovers, completions, comments] = [[], [], [], []];
  while (edits.length < 198 || edits.length % 2 === 1 || indexMs === undefined) {
    await pause(GAP_MS / 2);
    if (indexMs === undefined && edits.length % 2 === 0) hovers.push(await timedCall(hover));
    else if (indexMs === undefined) completions.push(await timedCall(complete));
    await pause(GAP_MS / 2);
    edits.push(await file.editNext(server, uri, REAL_EDITS));
  }
  while (comments.length < 20) {
    await pause(GAP_MS);
    comments.push(await file.editNext(server, uri, ["COMMENT"]));
  }

  await pause(2000);
  const cpuBefore = server.cpuMs();
  await pause(3000);
  const [idleCpuMs, peakMegabytes] = [server.cpuMs() - cpuBefore, server.megabytes("VmHWM")];
  server.stop();
  return { firstMs, indexMs, edits, hovers, completions, comments, idleCpuMs, peakMegabytes };
}

/** The server's memory after each thousand of 10,000 edits. It throws unless the findings equal a fresh start's. */
export async function soak(folder, path) {
  const [file, uri] = [new EditedFile(path), pathToFileURL(path).href];
  const started = async () => {
    const server = await startServer(folder);
    await server.open(uri, file.text);
    await server.indexed;
    return server;
  };
  const server = await started();
  const megabytes = [];
  for (let turn = 1; turn <= 10_001; turn++) {
    await file.editNext(server, uri, REAL_EDITS);
    if (turn % 1000 === 0) megabytes.push(server.megabytes("VmRSS"));
  }
  const fresh = await started();
  const [live, anew] = [server.findings(), fresh.findings()];
  server.stop();
  fresh.stop();
  deepStrictEqual(live, anew);
  return megabytes;
}
