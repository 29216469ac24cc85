/**
 * An edit to a value that hundreds of resources read, such as a root's tags, takes a second or more to compare with the
 * base. The editor then gets the other findings at once, and the prediction is made in short steps.
 */

import { predictionSteps } from "../changes/changed-blocks";
import { comparisonOf } from "../changes/compare";
import { computationCount, Input } from "../query/memo";
import { sameItems, Table } from "../query/query";
import type { Root } from "../rules/rule";
import { cellCount, isVarying } from "../values/domain/budget";
import type { LoadedRoot } from "./root";

/**
 * How much `work` an answer to an edit may wait for. Predicting an edit to one resource takes about 50. In a small root,
 * even an edit to its network should be marked at each key.
 */
const MOST_AT_ONCE = { small: 2000, large: 150 };

/** One result can hold hundreds of cells, as that of a module call does, so both count. */
const work = (): number => computationCount() + cellCount();

export class PostponedPredictions {
  readonly dirs = new Input<readonly string[]>([]);
  private readonly byDir = new Table((dir: string) => this.dirs.get().includes(dir), { isEager: true });
  private readonly steps = new Map<string, Generator<void>>();
  private started: { readonly revision: string; readonly roots: readonly LoadedRoot[] } | undefined;

  has(dir: string): boolean {
    return this.byDir.get(dir);
  }

  /** Makes the predictions that are quick, and postpones the others. Steps hold on to nodes, so each `revision` starts anew. */
  start(revision: string, roots: readonly LoadedRoot[]): void {
    if (this.started?.revision === revision && sameItems(this.started.roots, roots)) return;
    this.started = { revision, roots };
    this.steps.clear();
    for (const root of roots) {
      const most = MOST_AT_ONCE[root.isLarge ? "large" : "small"];
      // Where the last key's prediction is still out, this one's is most likely as slow.
      const limit = work() + (this.dirs.value.includes(root.dir) ? 0 : most);
      const steps = stepsFor(root);
      while (!this.steps.has(root.dir) && !steps.next().done) if (work() > limit) this.steps.set(root.dir, steps);
    }
    this.tell();
  }

  /** False where nothing is left to do. */
  step(): boolean {
    const [first] = this.steps;
    if (first?.[1].next().done) this.finish(first[0]);
    return first !== undefined;
  }

  /** Whoever next asks for the root's findings does the work that is left. */
  finish(dir: string): void {
    if (this.steps.delete(dir)) this.tell();
  }

  private tell(): void {
    const dirs = [...this.steps.keys()];
    if (!sameItems(dirs, this.dirs.value)) this.dirs.set(dirs);
  }
}

function* stepsFor(root: LoadedRoot): Generator<void> {
  try {
    if (!root.base || root.base === root || (yield* isPredicted(root.shared))) return;
    for (const each of root.environments) yield* isPredicted(each);
  } catch {
    // The rules meet the same failure, and report it.
  }
}

/** False where it stands for all environments, and they differ. */
function* isPredicted(version: Root): Generator<void, boolean> {
  try {
    const comparison = comparisonOf(version);
    if (comparison) yield* predictionSteps(comparison);
    return true;
  } catch (error) {
    if (isVarying(error)) return false;
    throw error;
  }
}
