/** Which objects a `moved` block would not save, since an argument that forces a replacement changes too. */
import { forcesReplacement } from "../../catalog/replacement";
import { withinBudget } from "../../values/domain/budget";
import { hasUnknown } from "../../values/domain/inspect";
import type { BlockInstance } from "../block-instance";
import type { Change } from "../change";
import { isIgnoredWhole } from "../lifecycle";
import { type Argument, resourcesReadBy } from "./arguments";
import type { Found, Pair } from "./pair";

/** With the name of that argument. */
export function stillReplacedAmong(pairs: readonly Pair[], changes: readonly Change[]): Map<Found, string> {
  const replaced = new Map<Found, string>();
  if (pairs.length === 0) return replaced;
  const moving = new Set(pairs.map(({ found }) => found.after.node));
  const fresh = new Set(
    changes.flatMap(({ action, after }) => (after && (action === "create" || action === "replace") ? after.node : [])),
  );
  const changesValue = ({ found }: Pair, { name, likeness }: Argument): boolean => {
    if (likeness !== "unsure") return likeness === "different";
    if (!withinBudget(() => hasUnknown((found.after as BlockInstance).written(name)), false)) return false;
    // What is unknown only because its source seems new is known again once that is moved.
    const sources = resourcesReadBy(found.after.node, name);
    return !sources.some((each) => moving.has(each)) || sources.some((each) => fresh.has(each) && !moving.has(each));
  };
  for (const pair of pairs) {
    const { declaration, constraints } = pair.found.after as BlockInstance;
    const argument = pair.arguments?.find(
      (each) =>
        each.role !== "other" &&
        forcesReplacement(declaration.type, [each.name], { constraints }) === "yes" &&
        !isIgnoredWhole(declaration, each.name) &&
        changesValue(pair, each),
    );
    if (argument) replaced.set(pair.found, argument.name);
  }
  return replaced;
}
