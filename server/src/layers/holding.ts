/** Which of the catalog's `label` rows hold for one resource, as it is written. One that cannot be decided is left out. */
import { type Condition, conditionOf } from "../catalog/conditions";
import type { LabelRow } from "../catalog/kinds/label";
import { labelRowsFor } from "../catalog/labels";
import type { Node } from "../graph/graph";
import { byNode, isAbsent, type LabelContext } from "./context";
import { readersOf, readsAt } from "./reads";
import { settingsAt } from "./settings";

export interface HeldFact extends LabelRow {
  /** The argument or block, where the fact is about a part. */
  readonly path: string | undefined;
}

const ABOUT_A_PART = new Set<LabelRow["label"]>(["Binding", "Runtime-config", "Optional-dependent"]);

export const heldFactsOf = byNode((node, context): readonly HeldFact[] => {
  const held: HeldFact[] = [];
  for (const fact of labelRowsFor(node.declaration.type, context.catalog)) {
    const first = fact.when?.map(conditionOf)[0];
    const path = ABOUT_A_PART.has(fact.label) && first && !first.negated ? first.path : undefined;
    const isSettled = held.some((each) => each.label === fact.label && each.path === path);
    if (!isSettled && holds(fact, node, context)) held.push({ ...fact, path });
  }
  return held;
});

/** Whether all of these conditions hold for certain. */
export function meets(node: Node, conditions: readonly string[] | undefined, context: LabelContext): boolean {
  return (conditions ?? []).map(conditionOf).every((each) => answer(each, undefined, node, context) === !each.negated);
}

function holds(fact: LabelRow, node: Node, context: LabelContext): boolean {
  return (fact.when ?? [])
    .map(conditionOf)
    .every((condition) => answer(condition, fact.label, node, context) === !condition.negated);
}

/** Whether a condition is true, ignoring its negation. Nothing where that depends on something out of sight. */
function answer(
  { kind, path, matches }: Condition,
  label: LabelRow["label"] | undefined,
  node: Node,
  context: LabelContext,
): boolean | undefined {
  const unless = (isHidden: boolean): false | undefined =>
    isHidden || node.declaration.block.broken ? undefined : false;
  const hasMatch = (others: readonly Node[]): boolean | undefined =>
    others.some(({ opaque, declaration }) => !opaque && matches(declaration.type)) ||
    unless(others.some(({ opaque }) => opaque));
  switch (kind) {
    case "set":
      return settingsAt(node, path, context).length > 0 || unless(false);
    case "equals": {
      const settings = settingsAt(node, path, context);
      return settings.some((text) => text !== undefined && matches(text)) || unless(settings.includes(undefined));
    }
    case "reads": {
      const sources = readsAt(node, path).map(({ source }) => source);
      return hasMatch(sources);
    }
    case "feeds": {
      const readers = readersOf(node, path).filter((each) => !isAbsent(each, context) || isAbsent(node, context));
      return hasMatch(readers);
    }
    case "from":
      // One step only, so that resources on a loop cannot ask each other for ever.
      return readsAt(node, path).some(({ source }) =>
        labelRowsFor(source.declaration.type, context.catalog).some(
          (fact) =>
            fact.label === label &&
            !fact.when?.some((each) => conditionOf(each).kind === "from") &&
            holds(fact, source, context),
        ),
      );
  }
}
