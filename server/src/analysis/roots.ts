/** The roots: a few whole in memory, and for each one that was analysed its verdict, until what it read changes. */
import { posix } from "node:path";
import { localDirOfCall } from "../resolve/module-tree";
import type { Answers } from "../values/answers";
import type { Failure } from "./finding";
import { buildRoot, type LiveRoot } from "./live-root";
import { Reads } from "./reads";
import type { Scope } from "./scope";
import { type Verdict, verdictOf } from "./verdict";

const MAX_LIVE_ROOTS = 3;

interface Entry {
  readonly reads: Reads;
  live: LiveRoot | undefined;
  verdict: Verdict | undefined;
}

/** What is left of a live root after typing in one of its modules. */
interface Estate {
  readonly answers: Answers;
  /** Inherited answers rest on these files, which the heir may never read itself. */
  readonly reads: Reads;
}

export class Roots {
  /** The one used last comes last. */
  private readonly entries = new Map<string, Entry>();
  private readonly estates = new Map<string, Estate>();

  constructor(
    private readonly scope: Scope,
    private readonly events: { onStale(dir: string): void; onFailure(failure: Failure): void },
  ) {}

  live(dir: string): LiveRoot | undefined {
    const entry = this.entries.get(dir) ?? { reads: new Reads(), live: undefined, verdict: undefined };
    this.entries.delete(dir);
    this.entries.set(dir, entry);
    const estate = this.estates.get(dir);
    this.estates.delete(dir);
    if (estate) entry.reads.addFilesOf(estate.reads);
    entry.live ??= buildRoot(this.scope, dir, entry.reads, estate?.answers);
    return entry.live;
  }

  knownVerdict(dir: string): Verdict | undefined {
    return this.entries.get(dir)?.verdict;
  }

  verdict(dir: string): Verdict {
    const known = this.knownVerdict(dir);
    if (known) return known;
    const verdict = this.judge(dir);
    const entry = this.entries.get(dir);
    if (entry) entry.verdict = verdict;
    for (const each of entry?.reads.moduleDirs ?? []) this.events.onStale(each);
    for (const failure of verdict.failures) this.events.onFailure(failure);
    return verdict;
  }

  /** Parses the root's local modules, pausing after each file, so that its analysis is then one short step. */
  *preload(rootDir: string): Generator<void> {
    const { files, modules, settings } = this.scope;
    const dialect = settings.dialectOf(rootDir);
    const dirs = new Set([rootDir]);
    for (const dir of dirs) {
      if (modules.isLoaded(dir, dialect) && dir === rootDir) return;
      for (const path of modules.isLoaded(dir, dialect) ? [] : modules.pathsIn(dir, dialect)) {
        files.parsed(path);
        yield;
      }
      for (const call of modules.load(dir, dialect)?.module.calls ?? []) {
        const called = localDirOfCall(call);
        if (called) dirs.add(this.scope.realDir(called));
      }
    }
  }

  /** The text of a file has changed, and nothing else. */
  expire(path: string): void {
    const dir = posix.dirname(path);
    for (const [rootDir, { reads, live }] of this.entries) {
      const answers = reads.moduleDirs.has(dir) ? live?.plan.bequest() : undefined;
      if (answers) this.estates.set(rootDir, { answers, reads });
    }
    this.forget((reads) => reads.files.has(path));
    this.drop((reads) => reads.moduleDirs.has(dir));
  }

  forget(isStale: (reads: Reads) => boolean): void {
    for (const [dir, { reads }] of this.estates) if (isStale(reads)) this.estates.delete(dir);
    this.drop(isStale);
  }

  private drop(isStale: (reads: Reads) => boolean): void {
    for (const [dir, { reads }] of this.entries) {
      if (!isStale(reads)) continue;
      this.entries.delete(dir);
      for (const each of reads.moduleDirs) this.events.onStale(each);
    }
  }

  /** Keeps in memory the last roots that reach an open file, and their modules. */
  trim(): void {
    const openDirs = this.scope.files.openPaths().map((path) => posix.dirname(path));
    const needed = new Set<string>();
    let kept = 0;
    for (const entry of [...this.entries.values()].reverse()) {
      if (!entry.live) continue;
      if (kept < MAX_LIVE_ROOTS && openDirs.some((dir) => entry.reads.moduleDirs.has(dir))) {
        kept++;
        for (const dir of entry.reads.moduleDirs) needed.add(dir);
      } else entry.live = undefined;
    }
    this.scope.modules.trim(needed);
  }

  private judge(dir: string): Verdict {
    try {
      const root = this.live(dir);
      return root ? verdictOf(this.scope, root) : { modules: new Map(), failures: [] };
    } catch (error) {
      return { modules: new Map(), failures: [{ rootDir: dir, code: undefined, error }] };
    }
  }
}
