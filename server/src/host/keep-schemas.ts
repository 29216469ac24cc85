/** Keeps the schemas of a root's own providers, in the user's cache or in one file. */
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { MAX_FILE_SIZE } from "../analysis/disk";
import { cachePathOf } from "../analysis/kept-schemas";
import { isSchemaFile, type Section, schemaFileOf, sectionsIn } from "../catalog/schema-file";
import { type Message, say } from "../messages/say";
import type { Dialect } from "../module/files";
import { askForSchemas, SchemasFailure } from "./ask-terraform";
import { realDisk } from "./real-disk";

export interface SchemasOrder {
  readonly dir: string;
  readonly dialect: Dialect;
  /** The file to add them to, in place of the cache. */
  readonly output?: string | undefined;
}

export interface KeptProvider {
  readonly source: string;
  readonly version: string;
  readonly path: string;
}

export type SchemasKept = { readonly kept: readonly KeptProvider[] } | { readonly refusal: Message };

export function keepSchemas({ dir, dialect, output }: SchemasOrder): SchemasKept {
  try {
    const earlier = output === undefined ? [] : sectionsToStayIn(output);
    const sections = askForSchemas(dir, dialect);
    return { kept: output === undefined ? sections.flatMap(keepInCache) : keepInFile(output, earlier, sections) };
  } catch (error) {
    if (error instanceof SchemasFailure) return { refusal: error.message };
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (syscall) return { refusal: say("schemas.not-written", { reason: message }) };
    throw error;
  }
}

function keepInCache(section: Section): KeptProvider | [] {
  const { source, version } = section;
  const path = cachePathOf(realDisk.schemasDir, source, version);
  if (path) write(path, [section]);
  return path ? { source, version, path } : [];
}

function keepInFile(path: string, earlier: readonly Section[], added: readonly Section[]): KeptProvider[] {
  const byKey = new Map([...earlier, ...added].map((each) => [`${each.source} ${each.version}`, each]));
  const sorted = [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, section]) => section);
  write(realDisk.realPath(path) ?? path, sorted);
  return added.map(({ source, version }) => ({ source, version, path }));
}

/** Those of other roots. A damaged file is started anew, and a file of any other kind is not ours to replace. */
function sectionsToStayIn(path: string): Section[] {
  const text = realDisk.read(path) ?? "";
  if (typeof text !== "string" || (text !== "" && !isSchemaFile(text)))
    throw new SchemasFailure(say("schemas.other-file", { file: path }));
  const sections = sectionsIn(text);
  return typeof sections === "string" ? [] : sections;
}

/** An editor may read the file at any time, so it comes into place whole. */
function write(path: string, sections: readonly Section[]): void {
  const text = schemaFileOf(sections);
  if (Buffer.byteLength(text) > MAX_FILE_SIZE)
    throw new SchemasFailure(say("schemas.too-large", { file: path, megabytes: MAX_FILE_SIZE >> 20 }));
  const copy = `${path}.${process.pid}.new`;
  mkdirSync(posix.dirname(path), { recursive: true });
  try {
    writeFileSync(copy, text);
    renameSync(copy, path);
  } finally {
    rmSync(copy, { force: true });
  }
}
