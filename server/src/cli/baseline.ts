/** The file of the findings that a team has accepted for now. */

import { basename } from "node:path";
import * as z from "zod";
import type { Identity } from "../analysis/fingerprints";
import { realDisk } from "../host/real-disk";
import { WriteFailure, writeAllOrNone } from "../host/write";
import { isConfigurationFile, isVarFile } from "../module/files";
import { UsageError } from "./terminal";

const VERSION = 1;

export function readBaseline(path: string): Set<string> {
  const text = realDisk.read(path);
  if (text === undefined) throw new UsageError(`There is no baseline "${path}". Write one with --write-baseline.`);
  if (typeof text !== "string") throw new UsageError(`The baseline "${path}" ${text.cause}`);
  const damaged = (cause: string): UsageError =>
    new UsageError(`"${path}" is no baseline: ${cause}. Restore it, or write a new one with --write-baseline.`);
  let written: { version?: unknown } | null;
  try {
    written = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw damaged((error as Error).message);
  }
  if (typeof written?.version === "number" && written.version > VERSION)
    throw new UsageError(
      `The baseline "${path}" has format version ${written.version}, which a later tfstrata wrote. Update tfstrata.`,
    );
  const shape = z.object({ version: z.literal(VERSION), findings: z.array(z.object({ fingerprint: z.string() })) });
  const { data } = shape.safeParse(written);
  if (!data) throw damaged('it needs a "version" and a list of "findings", each with a "fingerprint"');
  return new Set(data.findings.map(({ fingerprint }) => fingerprint));
}

/** A forgotten value makes the flag take the first file that was meant to be checked. */
export function checkBaselineTarget(path: string): void {
  const text = realDisk.read(path) ?? "";
  const isFree = typeof text === "string" && (text.trim() === "" || text.includes('"findings"'));
  if (!isFree || isConfigurationFile(basename(path)) || isVarFile(path))
    throw new UsageError(
      `"${path}" is no baseline, so it is not overwritten. Name the baseline right after --write-baseline, as in tfstrata-baseline.json.`,
    );
}

/** One finding a line, in an order that moved code does not change, so that diffs stay small. */
export function writeBaseline(path: string, identities: readonly Identity[]): void {
  const lines = identities.map(
    ({ folder, block, code, fingerprint }) => `\n    ${JSON.stringify({ folder, block, code, fingerprint })}`,
  );
  const after = `{\n  "version": ${VERSION},\n  "findings": [${lines.sort().join(",")}\n  ]\n}\n`;
  const old = realDisk.read(path);
  try {
    writeAllOrNone([{ path, created: old === undefined, before: typeof old === "string" ? old : "", after }]);
  } catch (error) {
    throw error instanceof WriteFailure
      ? new UsageError(`The baseline ${error.describe((each) => `"${each}"`)}`)
      : error;
  }
}
