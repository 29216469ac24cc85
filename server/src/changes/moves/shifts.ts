/** Where the instances of one block get other keys, and no `moved` block can be offered for it. */
import { groupedBy } from "../../text/groups";
import { addressOf, blockAddressOf, hasUnseenKeys, repeaterOf } from "../address";
import type { Change, Instance, Prediction } from "../change";
import type { Pair } from "./evidence";

/** A shift shows in any of its instances, so a few are enough to try. */
const MOST_TRIED = 5;

export interface Shift {
  readonly lost: Change;
  /** The instance that now has its arguments. */
  readonly found: Instance;
}

/** As when a counted list loses an item. One for each block in which it costs an instance. */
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

/** One new instance of each block that trades `count` for `for_each` or the reverse, with keys that are out of sight. */
export function rekeyedUnseen(changes: readonly Change[], paired: readonly Pair[]): Instance[] {
  const told = new Set<Change>(paired.map(({ lost }) => lost));
  const repeaterAt = ({ path }: Change): string => repeaterOf(path.at(-1)?.key);
  const repeated = changes.filter(({ path }) => path.at(-1)?.key !== undefined);
  return [...groupedBy(repeated, ({ path }) => blockAddressOf(path)).values()].flatMap((ofBlock) => {
    const lost = ofBlock.find((change) => change.action === "destroy" && !told.has(change));
    const found = lost && ofBlock.find((each) => each.action === "create" && repeaterAt(each) !== repeaterAt(lost));
    return found?.after && lost && [lost, found].some(({ path }) => hasUnseenKeys(path.slice(-1))) ? found.after : [];
  });
}
