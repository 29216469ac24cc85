/** The disk with the editor's unsaved text on top, and the parse of each file in use. */
import { posix } from "node:path";
import { parseFile } from "../syntax/parse";
import type { SourceFile } from "../syntax/source-file";
import { ancestorsOf } from "../text/paths";
import type { Changes } from "./changes";
import { type DirEntry, type Disk, MAX_FILE_SIZE, TOO_LARGE, Unreadable } from "./disk";

const DEAD_LINK = new Unreadable("is a link to a file that does not exist. Mend or remove the link.");

interface Parsed {
  readonly file: SourceFile;
  /** A stale parse still lends its unchanged blocks to the next one. */
  isStale: boolean;
}

export class Files {
  private readonly unsaved = new Map<string, string>();
  private readonly listings = new Map<string, readonly DirEntry[] | Unreadable | undefined>();
  private readonly parses = new Map<string, Parsed>();
  /** From each linked file that a listing has shown to the file that it leads to. */
  private readonly linkTargets = new Map<string, string>();
  private readonly deadLinks = new Set<string>();

  constructor(readonly disk: Disk) {}

  openPaths(): string[] {
    return [...this.unsaved.keys()];
  }

  isOpen(path: string): boolean {
    return this.unsaved.has(path);
  }

  isOpenAndStillThere(path: string): boolean {
    const listed = this.unsaved.has(path) && this.listings.get(posix.dirname(path));
    const entry = Array.isArray(listed) && listed.find(({ name }) => name === posix.basename(path));
    return entry && !entry.isLink && this.disk.realPath(path) === path;
  }

  setUnsaved(path: string, text: string | undefined): void {
    if (text === undefined) this.unsaved.delete(path);
    else this.unsaved.set(path, text);
  }

  listing(dir: string): readonly DirEntry[] | Unreadable | undefined {
    if (this.listings.has(dir)) return this.listings.get(dir);
    const entries = this.disk.list(dir);
    this.listings.set(dir, entries);
    for (const { name, isLink, isFolder } of entries instanceof Unreadable ? [] : (entries ?? [])) {
      const target = isLink && !isFolder ? this.disk.realPath(posix.join(dir, name)) : undefined;
      if (target) this.linkTargets.set(posix.join(dir, name), target);
      else if (isLink && !isFolder) this.deadLinks.add(posix.join(dir, name));
    }
    return entries;
  }

  entriesIn(dir: string): readonly DirEntry[] {
    const entries = this.listing(dir);
    return entries instanceof Unreadable ? [] : (entries ?? []);
  }

  /** Call it before the change is forgotten. */
  isOrWasFolder(path: string): boolean {
    const listed = this.listings.get(posix.dirname(path));
    const name = posix.basename(path);
    const wasFolder = Array.isArray(listed) && listed.some((entry) => entry.isFolder && entry.name === name);
    return wasFolder || this.listings.get(path) !== undefined || this.disk.list(path) !== undefined;
  }

  /** The folders above these paths that were made or deleted with them, which not every watcher names. */
  foldersChangedWith(paths: readonly string[]): string[] {
    return [...new Set(paths.flatMap((path) => ancestorsOf(posix.dirname(path))))].filter((dir) => {
      const listed = this.listings.get(posix.dirname(dir));
      const isListed = Array.isArray(listed) ? listed.some(({ name }) => name === posix.basename(dir)) : undefined;
      const wasThere = this.listings.has(dir) ? this.listings.get(dir) !== undefined : isListed;
      return wasThere !== undefined && wasThere !== (this.disk.realPath(dir) !== undefined);
    });
  }

  /** With the open files that are not on disk yet. */
  fileNamesIn(dir: string): string[] {
    const saved = this.entriesIn(dir).flatMap(({ name, isFolder }) => (isFolder ? [] : name));
    const open = this.openPaths().flatMap((path) => (posix.dirname(path) === dir ? posix.basename(path) : []));
    return [...new Set([...saved, ...open])].sort();
  }

  /** Every known path that leads to the same file as this one, itself first. */
  namesOf(path: string): string[] {
    const target = this.linkTargets.get(path) ?? path;
    const links = [...this.linkTargets].flatMap(([link, to]) => (to === target ? link : []));
    return [...new Set([path, target, ...links])];
  }

  isLinkTarget(path: string): boolean {
    for (const [link, target] of this.linkTargets)
      if (target === path && posix.dirname(link) !== posix.dirname(path)) return true;
    return false;
  }

  text(path: string): string | Unreadable | undefined {
    const open = this.unsaved.size > 0 ? this.namesOf(path).find((name) => this.unsaved.has(name)) : undefined;
    const text = open === undefined ? this.disk.read(path) : this.unsaved.get(open);
    if (text === undefined && this.isListedLink(path)) return DEAD_LINK;
    return typeof text === "string" && text.length > MAX_FILE_SIZE ? TOO_LARGE : text;
  }

  parsed(path: string): SourceFile | Unreadable | undefined {
    const known = this.parses.get(path);
    if (known && !known.isStale) return known.file;
    const text = this.text(path);
    if (typeof text !== "string") {
      this.parses.delete(path);
      return text;
    }
    const file = known?.file.text === text ? known.file : parseFile(path, text, known?.file);
    this.parses.set(path, { file, isStale: false });
    return file;
  }

  private isListedLink(path: string): boolean {
    const listed = this.listings.get(posix.dirname(path));
    return Array.isArray(listed) && listed.some(({ name, isLink }) => isLink && name === posix.basename(path));
  }

  /** Its text may have changed. */
  expire(path: string): void {
    const known = this.parses.get(path);
    if (known) known.isStale = true;
  }

  /** Gives the links whose targets are among the changes, or have come back. */
  linksInto(changes: Changes): string[] {
    const revived = [...this.deadLinks].filter((link) => this.disk.realPath(link) !== undefined);
    return [...revived, ...[...this.linkTargets].flatMap(([link, target]) => (changes.touch(target) ? link : []))];
  }

  forget(changes: Changes): void {
    for (const dir of this.listings.keys()) if (changes.touch(dir)) this.listings.delete(dir);
    for (const link of this.linkTargets.keys()) if (changes.touch(link)) this.linkTargets.delete(link);
    for (const link of this.deadLinks) if (changes.touch(link)) this.deadLinks.delete(link);
    for (const path of this.parses.keys()) if (changes.touch(path)) this.expire(path);
  }

  /** Frees the parses of the closed files outside these folders. */
  keepOnly(dirs: { has(dir: string): boolean }): void {
    for (const path of this.parses.keys())
      if (!dirs.has(posix.dirname(path)) && !this.unsaved.has(path)) this.parses.delete(path);
  }
}
