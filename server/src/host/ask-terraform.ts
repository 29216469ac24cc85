/** Asks Terraform or OpenTofu for the schemas of the providers that `init` installed for a root. Only on request. */

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { bundledProviderAt } from "../catalog/providers";
import { printedProvidersIn, type Section, sectionOf, sourceOfAddress } from "../catalog/schema-file";
import { type Message, say } from "../messages/say";
import type { Dialect } from "../module/files";
import { LOCK_FILE } from "../module/files";
import { lockEntriesIn } from "../resolve/versions";
import { resolveFrom } from "../text/paths";
import { realDisk } from "./real-disk";

/** Its message says what to do. */
export class SchemasFailure extends Error {
  constructor(override readonly message: Message) {
    super(message);
  }
}

const PROGRAMS = { terraform: "terraform", opentofu: "tofu" } as const;
const LONGEST_MINUTES = 5;

/** One for each provider in the root's lock file. */
export function askForSchemas(dir: string, dialect: Dialect): Section[] {
  const program = PROGRAMS[dialect];
  const lock = realDisk.read(posix.join(dir, LOCK_FILE));
  const entries = typeof lock === "string" ? lockEntriesIn(lock) : [];
  const installed = realDisk.realPath(posix.join(resolveFrom(dir, realDisk.dataDir), "providers"));
  if (typeof lock !== "string" || entries.length === 0 || !installed)
    throw new SchemasFailure(say("schemas.not-initialised", { program }));

  // In the root itself, Terraform would first read the state, which takes the backend's credentials. The stand-in lies
  // below the root, so that a version manager picks the same Terraform.
  const standIn = mkdtempSync(posix.join(resolveFrom(dir, realDisk.dataDir), "tfstrata-"));
  try {
    const required = Object.fromEntries(entries.map(({ address }, index) => [`p${index}`, { source: address }]));
    writeFileSync(`${standIn}/main.tf.json`, JSON.stringify({ terraform: { required_providers: required } }));
    writeFileSync(`${standIn}/${LOCK_FILE}`, lock);
    mkdirSync(`${standIn}/.terraform`);
    symlinkSync(installed, `${standIn}/.terraform/providers`, "junction");
    const printed = printedProvidersIn(run(program, standIn));
    return entries.map(({ address, version }) => {
      const [source, provider] = [sourceOfAddress(address), printed?.get(address)];
      if (!provider) throw new SchemasFailure(say("schemas.not-printed", { program, source }));
      return sectionOf(source, version, provider, !bundledProviderAt(source));
    });
  } finally {
    rmSync(standIn, { recursive: true, force: true });
  }
}

function run(program: string, cwd: string): string {
  const { TF_DATA_DIR, TF_WORKSPACE, TF_CLI_ARGS, ...inherited } = process.env;
  const { status, stdout, stderr, error } = spawnSync(program, ["providers", "schema", "-json"], {
    cwd,
    env: { ...inherited, CHECKPOINT_DISABLE: "1" },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
    maxBuffer: 500 << 20,
    timeout: LONGEST_MINUTES * 60_000,
    windowsHide: true,
  });
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (code === "ENOENT") throw new SchemasFailure(say("schemas.no-program", { program }));
  if (code === "ETIMEDOUT") throw new SchemasFailure(say("schemas.too-slow", { program, minutes: LONGEST_MINUTES }));
  if (status === 0) return stdout;
  // Terraform draws a frame around its errors.
  const reason = (error?.message ?? stripVTControlCharacters(stderr)).replace(/[\u2500-\u257F\s]+/g, " ").trim();
  throw new SchemasFailure(say("schemas.program-failed", { program, reason }));
}
