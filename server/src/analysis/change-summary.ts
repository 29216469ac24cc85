/** What `check` says of a root's changes beside its findings, so that "No findings" is not taken for "No changes". */
import type { Change } from "../changes/change";
import { predictionOf } from "../changes/predict";
import type { Message } from "../messages/say";
import type { Place } from "../text/lines";
import { claimsUnder } from "./claims";
import type { LoadedRoot } from "./root";

export interface ChangeSummary {
  readonly changes: readonly Pick<Change, "action" | "certain">[];
  /** The edits whose effect is out of sight. */
  readonly unseen: readonly { readonly address: string; readonly message: Message; readonly place: Place }[];
}

/** None where nothing changes. */
export function changeSummaryOf(root: LoadedRoot): ChangeSummary[] {
  // A prediction that throws is reported as its rules' failure, and must not take the root's other findings along.
  const prediction = root.base && claimsUnder(root).failures.length === 0 ? predictionOf(root) : undefined;
  if (!prediction || prediction.changes.length + prediction.unseen.length === 0) return [];
  const changes = prediction.changes.map(({ action, certain }) => ({ action, certain }));
  const unseen = prediction.unseen.map(({ address, message, span }) => ({
    address,
    message,
    place: root.scope.placeOf(span),
  }));
  return [{ changes, unseen }];
}
