/**
 * Follows the disk: through the editor where it can watch, and by itself everywhere else.
 *
 * It watches folders only. chokidar also watches each file, which in a repository of 4,099 Terraform files took
 * 4,914 of the system's watches, 57 MB and 0.9 s to start, against 460 watches, 1 MB and 0.01 s.
 */
import { type FSWatcher, statSync, watch } from "node:fs";
import { posix } from "node:path";
import { DidChangeWatchedFilesNotification } from "vscode-languageserver/node";
import type { Disk } from "../analysis/disk";
import { realDisk } from "../host/real-disk";
import { ancestorsOf, isWithin } from "../text/paths";
import type { SessionContext } from "./context";

export class Watcher {
  /** The real disk. A folder that analysis looks at is watched from then on. */
  readonly disk: Disk = {
    ...realDisk,
    list: (dir) => {
      this.follow(dir);
      return realDisk.list(dir);
    },
    read: (path) => {
      this.follow(posix.dirname(path));
      return realDisk.read(path);
    },
  };
  private readonly own = new Map<string, FSWatcher>();
  private readonly editorWatches: boolean;
  private waiting = new Set<string>();

  constructor(
    private readonly session: SessionContext,
    editorName: string | undefined,
  ) {
    // Helix says that it watches, but reports only the files that it writes itself.
    this.editorWatches =
      session.client.workspace?.didChangeWatchedFiles?.dynamicRegistration === true && editorName !== "helix";
    session.connection.onDidChangeWatchedFiles(({ changes }) =>
      this.report(changes.flatMap(({ uri }) => session.uris.pathOf(uri) ?? [])),
    );
  }

  /** Any file may be one that `file()` reads, and a folder that is deleted is reported without its files. */
  async register(): Promise<void> {
    if (!this.editorWatches) return;
    const watchers = [{ globPattern: "**/*" }];
    await this.session.connection.client.register(DidChangeWatchedFilesNotification.type, { watchers });
  }

  /** For a folder that is not there, the nearest one above it is watched until it comes. */
  private follow(dir: string): void {
    if (this.isFollowed(dir)) return;
    try {
      const watched = ancestorsOf(dir).find((each) => statSync(each, { throwIfNoEntry: false })?.isDirectory());
      if (watched === undefined || this.isFollowed(watched)) return;
      const watcher = watch(watched, { persistent: false }, (_event, name) => {
        const path = posix.join(watched, name ?? "");
        if (watched === dir || isWithin(path, dir)) this.note(path);
        // A folder that is itself moved or deleted is reported like a file of that name inside it.
        if (name === posix.basename(watched)) this.note(watched);
      });
      this.own.set(
        dir,
        watcher.on("error", () => this.drop(dir)),
      );
    } catch {
      // It may not be read, or the system allows no more watchers. Open files are still followed.
    }
  }

  private isFollowed(dir: string): boolean {
    return this.own.has(dir) || (this.editorWatches && this.session.folders.some((folder) => isWithin(folder, dir)));
  }

  private drop(dir: string): void {
    this.own.get(dir)?.close();
    this.own.delete(dir);
  }

  private note(path: string): void {
    if (this.waiting.size === 0) setImmediate(() => this.flush());
    this.waiting.add(path);
  }

  private flush(): void {
    const changed = this.waiting;
    this.waiting = new Set();
    // A watcher goes with its folder when that, or one above it, is moved. Whatever takes its place needs a new one.
    for (const dir of this.own.keys()) if (ancestorsOf(dir).some((each) => changed.has(each))) this.drop(dir);
    this.report([...changed]);
  }

  private report(paths: readonly string[]): void {
    const outsideGit = paths.filter((path) => !path.includes("/.git/"));
    if (outsideGit.length === 0) return;
    this.session.documents.changedOnDisk(outsideGit);
    this.session.workspace.changedOnDisk(outsideGit);
    this.session.baseFollower.changedOnDisk(outsideGit);
    this.session.publisher.changed(undefined);
  }
}
