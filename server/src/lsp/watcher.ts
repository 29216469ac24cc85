/** Follows the disk: through the editor where it can watch, and by itself everywhere else. */
import { type FSWatcher, watch } from "node:fs";
import { posix } from "node:path";
import { DidChangeWatchedFilesNotification } from "vscode-languageserver/node";
import type { Disk } from "../analysis/disk";
import { realDisk } from "../host/real-disk";
import { isWithin } from "../text/paths";
import type { Session } from "./session";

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

  constructor(private readonly session: Session) {
    this.editorWatches = session.client.workspace?.didChangeWatchedFiles?.dynamicRegistration === true;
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

  private follow(dir: string): void {
    if (this.own.has(dir) || (this.editorWatches && this.session.folders.some((folder) => isWithin(folder, dir))))
      return;
    try {
      const watcher = watch(dir, { persistent: false }, (_event, name) => {
        const path = posix.join(dir, name ?? "");
        // A folder that is deleted and made again needs a new watcher.
        for (const gone of [path, ...(name === posix.basename(dir) ? [dir] : [])]) this.drop(gone);
        if (this.waiting.size === 0) setImmediate(() => this.flush());
        this.waiting.add(path);
        if (!this.own.has(dir)) this.waiting.add(dir);
      });
      this.own.set(
        dir,
        watcher.on("error", () => this.drop(dir)),
      );
    } catch {
      // It is not there, or the system allows no more watchers. Open files are still followed.
    }
  }

  private drop(dir: string): void {
    this.own.get(dir)?.close();
    this.own.delete(dir);
  }

  private flush(): void {
    const paths = [...this.waiting];
    this.waiting = new Set();
    this.report(paths);
  }

  private report(paths: readonly string[]): void {
    const outsideGit = paths.filter((path) => !path.includes("/.git/"));
    if (outsideGit.length === 0) return;
    this.session.workspace.changedOnDisk(outsideGit);
    this.session.publisher.changed(undefined);
  }
}
