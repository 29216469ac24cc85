/** Which remote object each instance of a resource sets, by a `conflict` row. */

import type { ConflictRow, OwnerSide } from "../../catalog/kinds/conflict";
import { providersOf } from "../../changes/deployed-provider";
import { lifecycleArgument, mayBeIgnored } from "../../changes/lifecycle";
import type { Node } from "../../graph/graph";
import { hasAllEdges } from "../../graph/syntax-errors";
import { meets } from "../../layers/matching-rows";
import { expanderOf } from "../../module/declaration";
import type { Expression } from "../../syntax/ast";
import { attributeOf, descendantsOf, keysOf } from "../../syntax/query";
import { withinBudget } from "../../values/domain/budget";
import { isSequence, UNSEEN } from "../../values/domain/value";
import { typeMadeBy, unrolled } from "../../values/walk/nested-blocks";
import type { Root } from "../rule";
import { type Identity, identityAt, identityOf, isSame, namesSetIn } from "./identity";
import { addressOf, type BlockCopy, conditionsOf, copiesOf, unseenAround } from "./instances";
import { valueIn } from "./origin";

export type Target = {
  /** The instance's place in `copiesOf`. */
  readonly at: number;
  readonly address: string;
  /** Two instances set the same object if they share one of these. */
  readonly keys: readonly string[];
  /** What is out of sight, and decides whether it sets the object. */
  readonly conditions: readonly string[];
};

/** With `owner`, the node is on that side of the row. */
export function targetsOf(root: Root, node: Node, row: ConflictRow, owner?: OwnerSide): readonly Target[] {
  const { by, within, byAllBut, when } = row;
  const question = `targets ${JSON.stringify([by, within, byAllBut, when, owner, !row.owner, !row.owner?.argument])}`;
  return root.plan.memoized(node, question, () => {
    if (!hasAllEdges(node) || ((owner || !row.owner) && ignoresIt(node, owner))) return [];
    if (!meets(node, owner ? owner.when : when, root)) return [];
    const [provider] = providersOf(node);
    return copiesOf(root.plan, node).flatMap((copy, at) => {
      if (owner?.argument && !holdsInline(copy, owner.argument, owner.even)) return [];
      const parts = partsOf(copy, row, owner);
      if (!parts || unseenAround(copy).some(comparesSameValue)) return [];
      const keyBy = (pick: (identity: Identity) => string): string =>
        JSON.stringify([provider?.use.prefix, provider?.alias, parts.map(([name, each]) => [name, pick(each)])]);
      const keys = [...new Set([keyBy(({ text }) => text), keyBy(({ resource, text }) => resource ?? text)])];
      // An id that the cloud gave the owner names it under any provider configuration.
      const object = parts[0]?.[1];
      if (row.owner?.argument && object?.isGenerated) keys.push(object.text);
      return { at, address: addressOf(copy), keys, conditions: conditionsOf(copy) };
    });
  });
}

/** Whenever one of them exists, so does the other. Opposite counts are two different conditions. */
export function existTogether(a: Target, b: Target): boolean {
  const implies = (one: Target, other: Target): boolean =>
    other.conditions.every((each) => one.conditions.includes(each));
  return implies(a, b) || implies(b, a);
}

/** As in `count = var.a != var.b ? 1 : 0` where both hold one id. The plan cannot tell, but the author has guarded against it. */
function comparesSameValue(repeated: BlockCopy): boolean {
  const copy = { ...repeated, scope: repeated.module.scope };
  const identity = (expression: Expression): Identity => identityOf({ copy, expression, keys: [] });
  const condition = expanderOf(copy.declaration)?.value;
  return (condition ? descendantsOf(condition) : []).some((each) => {
    if (each.kind !== "binary" || (each.operator !== "==" && each.operator !== "!=")) return false;
    return valueIn(copy, each).kind !== "bool" && isSame(identity(each.left), identity(each.right));
  });
}

function ignoresIt({ declaration }: Node, owner: OwnerSide | undefined): boolean {
  return owner?.argument
    ? mayBeIgnored(declaration.block, owner.argument)
    : !!lifecycleArgument(declaration, "ignore_changes");
}

/** The values that say which object it is, by the row's names for them. Nothing where it names no object. */
function partsOf(copy: BlockCopy, row: ConflictRow, owner: OwnerSide | undefined): [string, Identity][] | undefined {
  const { block } = copy.declaration;
  const names = row.byAllBut
    ? namesSetIn(block).filter((name) => !row.byAllBut?.includes(name))
    : [...(row.within ?? []), "region"];
  const provider = attributeOf(block, "provider")?.value;
  // OpenTofu repeats providers.
  const providerKeys = provider?.kind === "access" ? keysOf(provider.steps) : [];
  const parts = [
    ...names.map((name): [string, Identity] => [name, identityAt(copy, name)]),
    ...providerKeys.map((expression): [string, Identity] => ["provider", identityOf({ copy, expression, keys: [] })]),
  ].filter(([, { text }]) => text !== "");
  if (!row.by) return parts;
  const by = owner?.by ?? row.by;
  const object = owner?.argument ? identityOf({ copy, keys: [by] }) : identityAt(copy, by);
  return object.text === "" ? undefined : [[row.by, object], ...parts];
}

/** An argument or a `dynamic` block that may come out empty is how a module leaves the choice to its caller. */
function holdsInline(copy: BlockCopy, argument: string, even: OwnerSide["even"]): boolean {
  const { block } = copy.declaration;
  const written = attributeOf(block, argument)?.value;
  if (written) {
    const value = valueIn(copy, written);
    if (isSequence(value)) return value.items.length > 0 || even !== undefined;
    return value.kind !== "null" && value.kind !== "unseen" && !(value.kind === "string" && !value.value);
  }
  const nested = block.blocks.filter((each) => typeMadeBy(each) === argument);
  if (nested.length === 0) return even === "unset";
  return nested
    .map((each) => withinBudget(() => unrolled(each, copy.scope), UNSEEN))
    .some((made) => Array.isArray(made) && made.length > 0);
}
