/** What the formats of `changes` and `impact` share. */
import type { PlacedChange, RootChanges } from "../../analysis/root-changes";
import type { Action } from "../../changes/change";
import { listed } from "../../messages/listed";
import { type Message, say } from "../../messages/say";
import { shownPath } from "../terminal";

export interface ChangesReport {
  readonly base: string;
  /** Those that were compared, with or without a change. */
  readonly roots: readonly RootChanges[];
  readonly goneDirs: readonly string[];
  /** The roots that do not parse in one of the versions. */
  readonly unreadDirs: readonly string[];
}

const WORST_FIRST: readonly Action[] = ["destroy", "replace", "forget", "create", "import", "update", "move"];

export function isLoss({ action }: PlacedChange): boolean {
  return action === "destroy" || action === "replace";
}

/** Within an action, what is certain and what holds data come first. */
export function worstFirst(a: PlacedChange, b: PlacedChange): number {
  return (
    WORST_FIRST.indexOf(a.action) - WORST_FIRST.indexOf(b.action) ||
    Number(b.certain) - Number(a.certain) ||
    Number(b.holdsData) - Number(a.holdsData)
  );
}

export function actionOf({ action, certain }: PlacedChange): Message {
  const word = say(`changes.${action}`);
  return certain ? word : say("changes.perhaps", { action: word });
}

/** What is said in brackets after an address. */
export function remarksOn(change: PlacedChange): string {
  const remarks = [
    ...(change.from === undefined ? [] : [say("changes.from", { from: change.from })]),
    ...(change.holdsData && isLoss(change) ? [say("changes.holds-data")] : []),
  ];
  return remarks.length > 0 ? ` (${remarks.join(", ")})` : "";
}

/** "2 to destroy, perhaps 1 to replace and 3 to create" */
export function countsOf(changes: readonly Pick<PlacedChange, "action" | "certain">[]): string {
  const counts = WORST_FIRST.flatMap((action) =>
    [true, false].flatMap((isCertain) => {
      const count = changes.filter((each) => each.action === action && each.certain === isCertain).length;
      const values = { count, action: say(`changes.${action}`) };
      return count > 0 ? say(isCertain ? "changes.count" : "changes.count-perhaps", values) : [];
    }),
  );
  return listed(counts, counts.length);
}

export function summaryOf({ base, roots, unreadDirs }: ChangesReport): Message {
  const changed = roots.filter(({ changes }) => changes.length > 0);
  const counts = countsOf(changed.flatMap(({ changes }) => changes));
  if (changed.length > 0) return say("changes.summary", { base, counts, roots: changed.length });
  const isWhole = unreadDirs.length === 0 && roots.every(({ unseen }) => unseen.length === 0);
  return say(isWhole ? "changes.none" : "changes.none-in-sight", { base });
}

/** About whole roots. */
export function notesOn({ roots, goneDirs, unreadDirs }: ChangesReport): Message[] {
  return [
    ...unreadDirs.map((dir) => say("changes.unread-root", { root: shownPath(dir) })),
    ...goneDirs.map((dir) => say("changes.gone-root", { root: shownPath(dir) })),
    ...roots.flatMap(({ dir, isNew, changes }) =>
      isNew && changes.length > 0 ? say("changes.new-root", { root: shownPath(dir) }) : [],
    ),
  ];
}
