/**
 * Which of the catalog's `label` rows hold for one resource, as it is written. One that cannot be decided is left
 * out.
 */
import { type Condition, conditionOf } from "../catalog/conditions";
import type { LabelRow } from "../catalog/kinds/label";
import { labelRowsFor } from "../catalog/labels";
import type { Node } from "../graph/graph";
import { attributeOf } from "../syntax/query";
import { textOf } from "../text/span";
import { argumentValuesAt } from "./argument-values";
import { byNode, isAbsent, type LabelContext } from "./context";
import { readersOf, readsAt } from "./reads";

export interface MatchingRow extends LabelRow {
  /** The argument or block, where the row is about a part. */
  readonly path: string | undefined;
}

const ABOUT_A_PART = new Set<LabelRow["label"]>(["Binding", "Runtime-config", "Optional-dependent"]);

export const matchingRowsOf = byNode((node, context): readonly MatchingRow[] => {
  const matching: MatchingRow[] = [];
  for (const row of labelRowsFor(node.type, context.catalog)) {
    const first = row.when?.map(conditionOf)[0];
    const path = ABOUT_A_PART.has(row.label) && first && !first.negated ? first.path : undefined;
    const isSettled = matching.some((each) => each.label === row.label && each.path === path);
    if (!isSettled && holds(row, node, context)) matching.push({ ...row, path });
  }
  return matching;
});

/** Whether all of these conditions hold for certain. */
export function meets(node: Node, conditions: readonly string[] | undefined, context: LabelContext): boolean {
  return (conditions ?? []).map(conditionOf).every((each) => answer(each, undefined, node, context) === !each.negated);
}

function holds(row: LabelRow, node: Node, context: LabelContext): boolean {
  return (row.when ?? [])
    .map(conditionOf)
    .every((condition) => answer(condition, row.label, node, context) === !condition.negated);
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
      return argumentValuesAt(node, path, context).length > 0 || unless(false);
    case "equals": {
      const values = argumentValuesAt(node, path, context);
      return values.some((text) => text !== undefined && matches(text)) || unless(values.includes(undefined));
    }
    case "mentions": {
      const written = attributeOf(node.declaration.block, path)?.value;
      const texts = [...argumentValuesAt(node, path, context), written && textOf(written)];
      return texts.some((text) => text !== undefined && matches(text)) || undefined;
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
        labelRowsFor(source.type, context.catalog).some(
          (row) =>
            row.label === label &&
            !row.when?.some((each) => conditionOf(each).kind === "from") &&
            holds(row, source, context),
        ),
      );
  }
}
