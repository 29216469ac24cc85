/**
 * Keeps the editor's findings up to date: the file being typed in first, then the other open ones,
 * then the rest. It works in short steps with the editor's messages in between, and waits on no timer.
 */
import { posix } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { collectYoungGarbage } from "../host/runtime";
import { Diagnostics } from "./diagnostics";
import type { Session } from "./session";
import { Status } from "./status";

const SLICE_MS = 8;
/** A module with many callers shows what is known so far once its analysis has taken this long. */
const PATIENCE_MS = 30;

export class Publisher {
  private readonly diagnostics: Diagnostics;
  private readonly status: Status;
  private readonly stale = new Set<string>();
  /** Folders of open files, the most urgent last. */
  private readonly urgent = new Set<string>();
  private readonly waiters = new Map<string, (() => void)[]>();
  private readonly listeners: ((dir: string) => void)[] = [];
  private work: Generator<void> | undefined;
  private isRunning = false;
  private isStarted = false;

  constructor(private readonly session: Session) {
    this.diagnostics = new Diagnostics(session);
    this.status = new Status(session);
  }

  start(): void {
    this.isStarted = true;
    this.changed(undefined);
  }

  /** Something has changed. A file that was opened or typed in is answered even if its findings stay the same. */
  changed(typedIn: string | undefined): void {
    if (typedIn !== undefined) {
      this.diagnostics.owe(typedIn);
      this.hurry(posix.dirname(typedIn));
    }
    this.work = undefined;
    if (!this.isStarted || this.isRunning) return;
    this.isRunning = true;
    void this.run();
  }

  republish(): void {
    for (const dir of [...this.diagnostics.dirs(), ...this.status.dirs()]) this.stale.add(dir);
    this.changed(undefined);
  }

  /** Resolves once every root that reaches the folder is analysed. */
  settled(dir: string): Promise<void> {
    const { workspace } = this.session;
    if (workspace.rootDirsReaching(dir).every((root) => workspace.isAnalysed(root))) return Promise.resolve();
    this.hurry(dir);
    this.changed(undefined);
    return new Promise((resolve) => this.waiters.set(dir, [...(this.waiters.get(dir) ?? []), resolve]));
  }

  /** Calls back each time the findings of a folder are up to date again. */
  onPublished(listener: (dir: string) => void): void {
    this.listeners.push(listener);
  }

  private hurry(dir: string): void {
    this.stale.add(dir);
    this.urgent.delete(dir);
    this.urgent.add(dir);
  }

  private async run(): Promise<void> {
    // Changes that have already arrived come first.
    await nextTurn();
    let sliceEnd = performance.now() + SLICE_MS;
    for (;;) {
      this.work ??= this.steps();
      if (this.work.next().done) break;
      if (performance.now() < sliceEnd && !this.diagnostics.takeUnflushed()) continue;
      await nextTurn();
      await this.diagnostics.sent();
      sliceEnd = performance.now() + SLICE_MS;
    }
    this.isRunning = false;
    this.status.ready(this.diagnostics.counts());
    await nextTurn();
    if (!this.isRunning) collectYoungGarbage();
  }

  private *steps(): Generator<void> {
    for (let dir = this.nextDir(); dir !== undefined; dir = this.nextDir()) {
      try {
        yield* this.refresh(dir);
      } catch (error) {
        this.session.connection.console.error(`${dir} could not be checked: ${(error as Error).stack}`);
      }
      this.stale.delete(dir);
      for (const resolve of this.waiters.get(dir) ?? []) resolve();
      this.waiters.delete(dir);
      for (const listener of this.listeners) listener(dir);
      yield;
      this.status.working(this.stale.size);
    }
  }

  private nextDir(): string | undefined {
    this.takeStale();
    const open = new Set(this.session.documents.paths().map((path) => posix.dirname(path)));
    for (const dir of this.urgent) if (!open.has(dir) && !this.waiters.has(dir)) this.urgent.delete(dir);
    return [...this.urgent].findLast((dir) => this.stale.has(dir)) ?? this.stale.values().next().value;
  }

  private *refresh(dir: string): Generator<void> {
    const { workspace } = this.session;
    const roots = workspace.rootDirsReaching(dir);
    let patientUntil = performance.now() + PATIENCE_MS;
    for (const root of roots) {
      if (workspace.isAnalysed(root)) continue;
      const known = roots.filter((each) => workspace.isAnalysed(each));
      if (known.length > 0 && this.urgent.has(dir) && performance.now() > patientUntil) {
        this.diagnostics.publish(dir, workspace.findingsIn(dir, known, false));
        patientUntil = Number.POSITIVE_INFINITY;
      }
      if (root !== roots[0]) yield;
      yield* workspace.analyse(root);
    }
    this.takeStale();
    this.diagnostics.publish(dir, workspace.findingsIn(dir, roots));
    this.status.covered(dir, workspace.coverageIn(dir, roots));
  }

  private takeStale(): void {
    for (const dir of this.session.workspace.takeStaleDirs()) this.stale.add(dir);
  }
}
