import { Dependency } from "../query/memo";
import type { JobResult } from "./job";

/** One for the editor's text, and one for another snapshot of it. */
const MOST_PER_ROOT = 2;

/** The finished jobs of a workspace. Its snapshots share them, and each takes those whose reads hold for it. */
export class JobResults {
  private readonly byRoot = new Map<string, { readonly arrival: Dependency; results: readonly JobResult[] }>();

  inputs(): Dependency[] {
    return [...this.byRoot.values()].map(({ arrival }) => arrival);
  }

  /** The newest first. */
  at(rootDir: string): readonly JobResult[] {
    const entry = this.entryAt(rootDir);
    entry.arrival.read();
    return entry.results;
  }

  add(result: JobResult): void {
    const entry = this.entryAt(result.dir);
    entry.results = [result, ...entry.results].slice(0, MOST_PER_ROOT);
    entry.arrival.change();
  }

  private entryAt(rootDir: string): { readonly arrival: Dependency; results: readonly JobResult[] } {
    const entry = this.byRoot.get(rootDir) ?? { arrival: new Dependency(), results: [] };
    this.byRoot.set(rootDir, entry);
    return entry;
  }
}
