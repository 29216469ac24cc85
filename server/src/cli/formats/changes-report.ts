/** What the formats of `changes` and `impact` share. */
import type { PlacedChange, RootChanges } from "../../analysis/root-changes";
import { countsOf, remarksOf } from "../../features/change-words";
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

/** What is said in brackets after an address. */
export function remarksOn(change: PlacedChange): string {
  const remarks = remarksOf(change);
  return remarks.length > 0 ? ` (${remarks.join(", ")})` : "";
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
