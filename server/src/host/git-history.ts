/** Reads modules from the commits of a clone, a folder at a time, and serves them at their paths in history. */

import { realpathSync } from "node:fs";
import { posix } from "node:path";
import { type DirEntry, MAX_FILE_SIZE, type ModuleQuestion, TOO_LARGE, Unreadable } from "../analysis/disk";
import { hintsIn } from "../analysis/text-search";
import { isConfigurationFile } from "../module/files";
import { mayBeCommit, mayFloat } from "../resolve/git-sources";
import { type HistoryPath, historyPathOf, pathInHistory } from "../resolve/history-paths";
import { fetchedTopOf } from "../resolve/installed";
import { CACHE_DIR } from "../stacks/terragrunt/cache";
import { GitFailure, git, gitFields, gitLine } from "./git";
import { FILTERED } from "./git-commit";

/** It is plain data, so that one thread can read it for another. */
export interface FoundModule {
  readonly dir: string;
  /** Its own, and those of the modules that it calls by local sources. */
  readonly folders: ReadonlyMap<string, Folder | undefined>;
}

interface Folder {
  readonly entries: readonly DirEntry[];
  /** Of its Terraform files, by name. */
  readonly texts: ReadonlyMap<string, string>;
}

/** Past this many, the oldest are read again when they are next asked for. */
const MOST_KEPT = 2000;

/** Only what a question has led to is served, so that no path in a file can make git run. */
const opened = new Set<string>();
const answers = new Map<string, string | undefined>();
const folders = new Map<string, Folder | undefined>();
const dataFiles = new Map<string, string | Unreadable | undefined>();

export function folderOf(question: ModuleQuestion): string | undefined {
  return kept(answers, JSON.stringify(question), () => takeModule(findModule(question)));
}

/** Nothing unless the clone has the commit, and every Terraform file of the module. */
export function findModule(question: ModuleQuestion): FoundModule | undefined {
  const { top, ref, folder } = question;
  const commit = unlessGitFails(() => commitNamed(question));
  if (!commit) return undefined;
  const dir = pathInHistory(top, ref ?? "HEAD", commit, folder);
  const found = new Map<string, Folder | undefined>([[dir, undefined]]);
  for (const each of found.keys()) {
    const path = historyPathOf(each);
    const read: Folder | undefined = path?.commit === commit ? kept(folders, each, () => readFolder(path)) : undefined;
    found.set(each, read);
    if (read?.entries.some((entry) => isTerraform(entry) && !read.texts.has(entry.name))) return undefined;
    for (const [name, text] of read?.texts ?? [])
      for (const called of hintsIn(text, posix.join(each, name))?.localDirs ?? [])
        if (!found.has(called) && historyPathOf(called)?.commit === commit) found.set(called, undefined);
  }
  return found.get(dir)?.texts.size ? { dir, folders: found } : undefined;
}

/** From now on this thread serves its files. Gives its folder. */
export function takeModule(found: FoundModule | undefined): string | undefined {
  if (found) opened.add((historyPathOf(found.dir) as HistoryPath).start);
  for (const [dir, folder] of found?.folders ?? []) kept(folders, dir, () => folder);
  return found?.dir;
}

export function listInHistory(dir: string): readonly DirEntry[] | undefined {
  return folderAt(dir)?.entries;
}

export function readInHistory(path: string): string | Unreadable | undefined {
  const text = folderAt(posix.dirname(path))?.texts.get(posix.basename(path));
  if (text !== undefined || !entryAt(path)) return text;
  const { top, commit, inner } = historyPathOf(path) as HistoryPath;
  return kept(dataFiles, path, () => textOf(objectsAt(top, commit, [inner])[0]));
}

export function existsInHistory(path: string): boolean {
  const isKnown = folders.has(path) || historyPathOf(path)?.inner === "";
  return (isKnown && folderAt(path) !== undefined) || entryAt(path) !== undefined;
}

function entryAt(path: string): DirEntry | undefined {
  return listInHistory(posix.dirname(path))?.find(({ name }) => name === posix.basename(path));
}

function folderAt(dir: string): Folder | undefined {
  const path = historyPathOf(dir);
  return path && opened.has(path.start) ? kept(folders, dir, () => readFolder(path)) : undefined;
}

/** A branch never counts, since its remote may be anywhere by now. Without a ref, it is what is checked out. */
function commitNamed({ top, ref, remote, release }: ModuleQuestion): string | undefined {
  const idOf = (name: string): string | undefined => {
    const args = ["rev-parse", "--absolute-git-dir", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`];
    const [gitDir, id] = gitLine(top, args)?.split("\n") ?? [];
    return gitDir !== undefined && isGitDirOf(top, gitDir) ? id : undefined;
  };
  if (ref === undefined) return idOf("HEAD");
  const id = mayBeCommit(ref) ? idOf(ref) : undefined;
  if (id?.startsWith(ref)) return id;
  const hasRef = (...filter: string[]): boolean => !!gitLine(top, ["for-each-ref", "--count=1", ...filter]);
  if (release !== undefined && !hasRef("--points-at=HEAD", `refs/tags/v${release}`, `refs/tags/${release}`))
    return undefined;
  const tagged = idOf(`refs/tags/${ref}`);
  if (tagged === undefined || (mayFloat(ref) && hasRef(`refs/tags/${ref}.*`))) return undefined;
  return remote === undefined || hasRef(`--contains=${tagged}`, `refs/remotes/${remote}/`) ? tagged : undefined;
}

/** git turns to the repository around a damaged clone. */
function isGitDirOf(top: string, gitDir: string): boolean {
  const isFetched = top.includes(`/${CACHE_DIR}/`) || fetchedTopOf(top) === top;
  try {
    return !isFetched || realpathSync.native(gitDir) === realpathSync.native(`${top}/.git`);
  } catch {
    return false;
  }
}

function readFolder({ top, commit, inner }: HistoryPath): Folder | undefined {
  const lines = unlessGitFails(() => gitFields(top, ["ls-tree", "-z", "--full-tree", `${commit}:${inner}`]));
  if (!lines) return undefined;
  const listed = lines.map((line): DirEntry => {
    const name = line.slice(line.indexOf("\t") + 1);
    return { name, isFolder: /^(?:04|16)0000/.test(line), isLink: line.startsWith("120000") };
  });
  const wanted = listed.filter((entry) => (entry.isLink || isTerraform(entry)) && !entry.name.includes("\n"));
  const paths = wanted.map(({ name }) => posix.join(inner, name));
  const objects = new Map(objectsAt(top, commit, paths).map((object, at) => [wanted[at], object]));
  const entries: DirEntry[] = [];
  const texts = new Map<string, string>();
  for (const entry of listed) {
    const object = objects.get(entry);
    const text = isTerraform(entry) ? textOf(object) : undefined;
    if (typeof text === "string") texts.set(entry.name, text);
    entries.push(object?.type === "tree" ? { ...entry, isFolder: true } : entry);
  }
  return { entries, texts };
}

interface GitObject {
  readonly type: string;
  readonly bytes: Buffer;
}

/** With links followed. A path that leads to no file or folder of the commit gets another type than `blob` or `tree`. */
function objectsAt(top: string, commit: string, paths: readonly string[]): GitObject[] {
  if (paths.length === 0) return [];
  const input = paths.map((path) => `${commit}:${path}\n`).join("");
  const output = unlessGitFails(() => git(top, ["cat-file", "--batch", "--follow-symlinks"], input)) ?? Buffer.alloc(0);
  const objects: GitObject[] = [];
  for (let at = 0; at < output.length; ) {
    const start = output.indexOf("\n", at) + 1 || output.length;
    const [, type = "missing", size] = /(\w+) (\d+)$/.exec(output.toString("latin1", at, start - 1)) ?? [];
    objects.push({ type, bytes: output.subarray(start, start + Number(size ?? 0)) });
    at = size === undefined ? start : start + Number(size) + 1;
  }
  return objects;
}

function textOf(object: GitObject | undefined): string | Unreadable {
  if (object?.type !== "blob") return new Unreadable("not-a-file");
  if (object.bytes.length > MAX_FILE_SIZE) return TOO_LARGE;
  const text = object.bytes.toString();
  return FILTERED.test(text) ? new Unreadable("not-utf8") : text;
}

function isTerraform({ name, isFolder }: DirEntry): boolean {
  return !isFolder && isConfigurationFile(name);
}

function kept<Value>(cache: Map<string, Value | undefined>, key: string, find: () => Value): Value | undefined {
  if (cache.has(key)) return cache.get(key);
  const value = find();
  if (cache.size >= MOST_KEPT) cache.delete(cache.keys().next().value as string);
  cache.set(key, value);
  return value;
}

/** A module that git cannot give stays out of sight. */
function unlessGitFails<Result>(ask: () => Result): Result | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof GitFailure) return undefined;
    throw error;
  }
}
