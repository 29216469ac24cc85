/**
 * Writes a list of changes to the disk: all of them, or none.
 *
 * First each file's new and old text go into copies beside it, so a full disk shows before any file is touched.
 * Then each new copy takes its file's place. If one cannot, the old ones do. A process that is killed leaves the
 * copies behind, under names that Terraform does not read.
 */

import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import { type Message, say, sentences } from "../messages/say";
import type { FileChange } from "../text/edit";
import { realDisk } from "./real-disk";
import { withSignalsDeferred } from "./signals";

export type Change = Omit<FileChange, "splices"> & { readonly deleted?: boolean };

export class WriteFailure extends Error {
  constructor(
    readonly path: string,
    readonly reason: "two-changes" | "exists" | "changed" | "not-utf8" | "read-only" | "failed",
    /** The system's own message, for `failed`. */
    readonly detail = "",
    /** The files that could not be put back either, each with the copy of its old text if it had one. */
    readonly unrestored: readonly { readonly path: string; readonly oldCopy: string | undefined }[] = [],
  ) {
    super();
    this.message = this.describe(String);
  }

  /** For the user, with each path as `shown` gives it. `file` is the name of the one that failed. */
  describe(shown: (path: string) => string, file = shown(this.path)): Message {
    const { reason, detail, unrestored } = this;
    return sentences(
      say(`${unrestored.length === 0 ? "not-written" : "partly-written"}.${reason}`, { file, detail }),
      ...unrestored.map(({ path, oldCopy }) =>
        oldCopy
          ? say("partly-written.restore", { file: shown(path), copy: shown(oldCopy) })
          : say("partly-written.remove", { file: shown(path) }),
      ),
    );
  }
}

/** A file keeps its owner, group, mode and hard links, and a symbolic link stays one. Throws a `WriteFailure`. */
export function writeAllOrNone(changes: readonly Change[]): void {
  const writes = oneForEachFile(changes).map((change) => new (change.deleted ? FileRemoval : FileWrite)(change));
  withSignalsDeferred(() => {
    try {
      for (const write of writes) naming(write.change, () => write.prepare());
      for (const write of writes) naming(write.change, () => write.commit());
    } catch (error) {
      const { path, reason, detail } = error as WriteFailure;
      const unrestored = writes.toReversed().filter((write) => !succeeds(() => write.undo()));
      throw new WriteFailure(
        path,
        reason,
        detail,
        unrestored.map(({ change, oldCopy }) => ({ path: change.path, oldCopy })),
      );
    }
    for (const write of writes) write.removeCopies();
  });
}

/** Links can give one file several of the paths. */
function oneForEachFile(changes: readonly Change[]): Change[] {
  const byFile = new Map<string, Change>();
  for (const change of changes)
    naming(change, () => {
      checkWritable(change);
      const stats = change.created ? undefined : fs.statSync(change.path, { bigint: true });
      const file = stats && stats.nlink > 1n ? `${stats.dev}:${stats.ino}` : targetOf(change);
      if ((byFile.get(file) ?? change).after !== change.after) throw new WriteFailure(change.path, "two-changes");
      byFile.set(file, change);
    });
  return [...byFile.values()];
}

function checkWritable({ path, created, before }: Change): void {
  if (created) {
    if (fs.lstatSync(path, { throwIfNoEntry: false })) throw new WriteFailure(path, "exists");
    return;
  }
  if (realDisk.read(path) !== before) throw new WriteFailure(path, "changed");
  if (!holds(path, before)) throw new WriteFailure(path, "not-utf8");
  if (!succeeds(() => fs.accessSync(path, fs.constants.W_OK))) throw new WriteFailure(path, "read-only");
}

class FileWrite {
  readonly oldCopy: string | undefined;
  private readonly newCopy: string;
  private readonly target: string;
  /** Innermost first. */
  private readonly newFolders: string[] = [];
  /** A copy cannot take the place of a file that has other hard links, or an owner or group that we cannot give it. */
  private inPlace = false;
  private isTouched = false;

  constructor(readonly change: Change) {
    this.target = targetOf(change);
    const stem = copyStemOf(this.target);
    this.newCopy = `${stem}.new`;
    this.oldCopy = change.created ? undefined : `${stem}.old`;
  }

  prepare(): void {
    const { target, oldCopy, newCopy, change } = this;
    if (!oldCopy) {
      for (let dir = dirname(target); !fs.existsSync(dir) && dir !== dirname(dir); dir = dirname(dir))
        this.newFolders.push(dir);
      fs.mkdirSync(dirname(target), { recursive: true });
      writeFlushed(newCopy, change.after, { flag: "wx" });
      return;
    }
    // The text may be secret, so a copy is private until it has the file's group.
    writeFlushed(oldCopy, change.before, { flag: "wx", mode: 0o600 });
    writeFlushed(newCopy, change.after, { flag: "wx", mode: 0o600 });
    const { nlink, uid, gid, mode } = fs.statSync(target);
    const passForFile = (copy: string): void => {
      fs.chownSync(copy, uid, gid);
      fs.chmodSync(copy, mode);
    };
    this.inPlace = nlink > 1 || !succeeds(() => [oldCopy, newCopy].forEach(passForFile));
  }

  commit(): void {
    // An editor may have saved the file while the copies were written.
    checkWritable(this.change);
    this.isTouched = true;
    if (this.inPlace) {
      // This frees the room that the file needs.
      fs.rmSync(this.newCopy);
      overwrite(this.target, this.change.after);
    } else fs.renameSync(this.newCopy, this.target);
  }

  /** If this throws, the old copy stays. */
  undo(): void {
    const { target, oldCopy, change } = this;
    succeeds(() => fs.rmSync(this.newCopy));
    if (this.isTouched && !oldCopy) fs.rmSync(target, { force: true });
    else if (this.isTouched && oldCopy && !holds(target, change.before)) {
      if (this.inPlace) overwrite(target, change.before);
      else fs.renameSync(oldCopy, target);
    }
    this.removeCopies();
    for (const dir of this.newFolders) succeeds(() => fs.rmdirSync(dir));
  }

  removeCopies(): void {
    for (const copy of [this.newCopy, this.oldCopy]) if (copy) succeeds(() => fs.rmSync(copy, { force: true }));
  }
}

/** Deletes a link itself, not its target. A folder that is left empty goes too. */
class FileRemoval {
  readonly oldCopy: string;

  constructor(readonly change: Change) {
    this.oldCopy = `${copyStemOf(change.path)}.old`;
  }

  prepare(): void {
    fs.accessSync(dirname(this.change.path), fs.constants.W_OK);
  }

  commit(): void {
    checkWritable(this.change);
    fs.renameSync(this.change.path, this.oldCopy);
  }

  undo(): void {
    if (fs.lstatSync(this.oldCopy, { throwIfNoEntry: false })) fs.renameSync(this.oldCopy, this.change.path);
  }

  removeCopies(): void {
    succeeds(() => fs.rmSync(this.oldCopy));
    let dir = dirname(this.change.path);
    while (succeeds(() => fs.rmdirSync(dir))) dir = dirname(dir);
  }
}

function copyStemOf(path: string): string {
  return `${path}.tfstrata-${randomBytes(4).toString("hex")}`;
}

function targetOf({ path }: Change): string {
  return realDisk.realPath(path) ?? resolve(path);
}

function holds(path: string, text: string): boolean {
  return fs.readFileSync(path).equals(Buffer.from(text));
}

/** The file is not emptied first, so it keeps the room that going back to its old text would need. */
function overwrite(path: string, text: string): void {
  writeFlushed(path, text, { flag: "r+" });
  fs.truncateSync(path, Buffer.byteLength(text));
}

function writeFlushed(path: string, text: string, options: { flag: string; mode?: number }): void {
  // Given a string, Node 20 ignores `flush`.
  fs.writeFileSync(path, Buffer.from(text), { ...options, flush: true });
}

/** Turns any error into a `WriteFailure` that names the file. */
function naming({ path }: Change, action: () => void): void {
  try {
    action();
  } catch (error) {
    if (error instanceof WriteFailure) throw error;
    // After the comma, Node names the system call and the copy.
    throw new WriteFailure(path, "failed", (error as Error).message.split(",")[0]);
  }
}

function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
