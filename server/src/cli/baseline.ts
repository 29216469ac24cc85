/** The file of the findings that a team has accepted for now. */

import { basename } from "node:path";
import * as z from "zod";
import type { Identity } from "../analysis/fingerprints";
import { changeOf } from "../edits/apply";
import { realDisk } from "../host/real-disk";
import { WriteFailure, writeAllOrNone } from "../host/write";
import { type Message, say, sentences } from "../messages/say";
import { isConfigurationFile, isVarFile } from "../module/files";
import { UsageError } from "./terminal";

const VERSION = 1;

export function readBaseline(path: string): Set<string> {
  const text = realDisk.read(path);
  if (text === undefined) throw new UsageError(say("baseline.missing", { path }));
  if (typeof text !== "string")
    throw new UsageError(say(`baseline.unreadable.${text.cause}`, { path, detail: text.detail }));
  const damaged = (why: Message): UsageError => new UsageError(sentences(why, say("baseline.restore")));
  let written: { version?: unknown } | null;
  try {
    written = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw damaged(say("baseline.invalid-json", { path, error: (error as Error).message }));
  }
  if (typeof written?.version === "number" && written.version > VERSION)
    throw new UsageError(say("baseline.later-version", { path, version: written.version }));
  const shape = z.object({ version: z.literal(VERSION), findings: z.array(z.object({ fingerprint: z.string() })) });
  const { data } = shape.safeParse(written);
  if (!data) throw damaged(say("baseline.wrong-shape", { path }));
  return new Set(data.findings.map(({ fingerprint }) => fingerprint));
}

/** Refuses to overwrite another file: a user who forgets the flag's value gives it the first path to check. */
export function checkBaselineTarget(path: string): void {
  const text = realDisk.read(path) ?? "";
  const isFree = typeof text === "string" && (text.trim() === "" || text.includes('"findings"'));
  if (!isFree || isConfigurationFile(basename(path)) || isVarFile(path))
    throw new UsageError(say("baseline.not-overwritten", { path }));
}

/** Writes one finding a line. The order does not depend on line numbers, so that diffs stay small. */
export function writeBaseline(path: string, identities: readonly Identity[]): void {
  const lines = identities.map(
    ({ folder, block, code, fingerprint }) => `\n    ${JSON.stringify({ folder, block, code, fingerprint })}`,
  );
  const text = `{\n  "version": ${VERSION},\n  "findings": [${lines.sort().join(",")}\n  ]\n}\n`;
  const old = realDisk.read(path);
  const before = typeof old === "string" ? old : undefined;
  const start = before?.startsWith("\uFEFF") ? 1 : 0;
  try {
    writeAllOrNone([changeOf(path, before, [{ start, end: before?.length ?? 0, text }], { format: false })]);
  } catch (error) {
    throw error instanceof WriteFailure
      ? new UsageError(error.describe((each) => `"${each}"`, say("baseline.name", { path })))
      : error;
  }
}
