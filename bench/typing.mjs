/** Typing in the largest file of the largest root, with the whole folder open. Nothing is saved. */
import { deepStrictEqual, equal } from "node:assert";
import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { percentile } from "./measures.mjs";
import { startServer } from "./server.mjs";

const group = (name, sources) =>
  `resource "aws_security_group" "${name}" {\n  ingress {\n    from_port = 443\n    to_port = 443\n    protocol = "tcp"\n    security_groups = [\n${sources}\n    ]\n  }\n}\n`;
const CLOSING = "aws_security_group.bench_b.id";
const SOURCES_LINE = 6;

function textOf(file, sources) {
  return (
    group("bench_a", sources) +
    group("bench_b", "aws_security_group.bench_a.id") +
    readFileSync(file, "utf8").replace(/^\uFEFF/, "")
  );
}

/** Makes the cycle on odd turns and breaks it on even ones, each time with text that was not seen before. */
async function edit(server, uri, turn) {
  const closes = turn % 2 === 1;
  const line = { start: { line: SOURCES_LINE, character: 0 }, end: { line: SOURCES_LINE, character: 200 } };
  const start = performance.now();
  const diagnostics = await server.change(uri, line, `"sg-${turn}", ${closes ? CLOSING : ""}`);
  const ms = performance.now() - start;
  equal(
    diagnostics.some(({ code, range }) => code === "cycle" && range.start.line === SOURCES_LINE),
    closes,
  );
  return ms;
}

export async function typing(folder, file) {
  const uri = pathToFileURL(file).href;
  const start = performance.now();
  const server = await startServer(folder);
  await server.open(uri, textOf(file, ""));
  const firstMs = performance.now() - start;

  let indexMs;
  void server.indexed.then(() => (indexMs = performance.now() - start));
  const hovers = [];
  do {
    await pause(50);
    const asked = performance.now();
    equal(typeof (await server.hover(uri, { line: 0, character: 12 })).contents.value, "string");
    hovers.push(performance.now() - asked);
  } while (indexMs === undefined);

  const edits = [];
  for (let turn = 1; turn <= 200; turn++) {
    // A quick typist's gap between keys.
    await pause(60);
    edits.push(await edit(server, uri, turn));
  }
  await pause(2000);
  const cpuBefore = server.cpuMs();
  await pause(3000);
  const [idleCpuMs, peakMegabytes] = [server.cpuMs() - cpuBefore, server.megabytes("VmHWM")];
  server.stop();
  return {
    firstMs,
    indexMs,
    hoverMs: percentile(hovers, 0.95),
    editMs: percentile(edits, 0.95),
    medianEditMs: percentile(edits, 0.5),
    idleCpuMs,
    peakMegabytes,
  };
}

/** The server's memory after each thousand of 10,000 edits. It throws unless the findings equal a fresh start's. */
export async function soak(folder, file) {
  const uri = pathToFileURL(file).href;
  const started = async (sources) => {
    const server = await startServer(folder);
    await server.open(uri, textOf(file, sources));
    await server.indexed;
    return server;
  };
  const server = await started("");
  const megabytes = [];
  for (let turn = 1; turn <= 10_001; turn++) {
    await edit(server, uri, turn);
    if (turn % 1000 === 0) megabytes.push(server.megabytes("VmRSS"));
  }
  const fresh = await started(`"sg-10001", ${CLOSING}`);
  const [live, anew] = [server.findings(), fresh.findings()];
  server.stop();
  fresh.stop();
  deepStrictEqual(live, anew);
  return megabytes;
}
