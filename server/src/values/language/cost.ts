/** What work on long values costs, in steps of the budget. */
import { spend } from "../domain/budget";
import { isMapping, isSequence, type Value } from "../domain/value";

/** For going over a string's characters or a collection's own members. A mapping's keys are sorted first. */
export function spendOnPass(value: Value): void {
  if (value.kind === "string") spend(value.value.length >> 6);
  else if (isSequence(value)) spend(value.items.length >> 3);
  else if (isMapping(value)) spend(value.entries.size >> 1);
}
