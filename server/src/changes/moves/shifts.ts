/** Where instances of one block trade keys, as when a counted list loses an item. No `moved` block can say that. */
import { groupedBy } from "../../text/groups";
import { addressOf } from "../address";
import type { Change, Instance, Prediction } from "../change";

/** A shift shows in any of its instances, so a few are enough to try. */
const MOST_TRIED = 5;

export interface Shift {
  readonly lost: Change;
  /** The instance that now has its arguments. */
  readonly found: Instance;
}

/** One for each block in which it costs an instance. */
export function shiftsIn(prediction: Prediction): Shift[] {
  const counted = prediction.changes.filter(({ path }) => typeof path.at(-1)?.key === "number");
  const blocks = groupedBy(counted, ({ path }) => `${addressOf(path.slice(0, -1))} ${path.at(-1)?.name}`);
  return [...blocks.values()].flatMap((changes) => {
    const losses = changes.filter(({ action, certain }) => certain && (action === "replace" || action === "destroy"));
    for (const lost of losses.slice(-MOST_TRIED)) {
      const { before } = lost;
      const isSame = (after: Instance | undefined): boolean =>
        !!before &&
        !!after &&
        after.argumentNames().every((name) => prediction.compare(before, after, name) === "same");
      const likes = isSame(lost.after) ? [] : changes.filter(({ after }) => isSame(after));
      const found = likes.length === 1 ? likes[0]?.after : undefined;
      if (found) return { lost, found };
    }
    return [];
  });
}
