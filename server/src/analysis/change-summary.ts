/** What `check` says of a root's changes beside its findings, so that "No findings" is not taken for "No changes". */
import type { Change, UnseenChange } from "../changes/change";
import type { Message } from "../messages/say";
import { firstBy } from "../text/groups";
import type { Place } from "../text/lines";
import { claimsUnder } from "./claims";
import { predictionsOf } from "./predictions";
import type { LoadedRoot } from "./root";

export interface ChangeSummary {
  readonly dir: string;
  readonly environment: string | undefined;
  readonly changes: readonly Pick<Change, "action" | "certain">[];
  /** The edits whose effect is out of sight. */
  readonly unseen: readonly { readonly address: string; readonly message: Message; readonly place: Place }[];
}

/** For a list that names no roots. Those that share a module or a Terragrunt file give the same note at the same place. */
export function distinctUnseenIn(summaries: readonly ChangeSummary[]): ChangeSummary["unseen"] {
  return summaries
    .flatMap(({ unseen }) => unseen)
    .filter(firstBy(({ place, message }) => `${place.path}:${place.range.start.line} ${message}`));
}

/** One for each environment in which something changes. */
export function changeSummaryOf(root: LoadedRoot): ChangeSummary[] {
  // A prediction that throws is reported as its rules' failure, and must not take the root's other findings along.
  const all = root.base && claimsUnder(root).failures.length === 0 ? predictionsOf(root, true) : [];
  const isNew = firstBy(({ message }: UnseenChange) => message);
  return all.flatMap(({ version, prediction }) => {
    if (!prediction || prediction.changes.length + prediction.unseen.length === 0) return [];
    const changes = prediction.changes.map(({ action, certain }) => ({ action, certain }));
    const unseen = prediction.unseen
      .filter(isNew)
      .map(({ address, message, span }) => ({ address, message, place: root.scope.placeOf(span) }));
    return { dir: root.dir, environment: version.environment?.name, changes, unseen };
  });
}
