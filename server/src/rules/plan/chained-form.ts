/** A collection with one item for each instance of another block is best written as that block: `for_each = aws_subnet.app`. */
import { type Declaration, repetitionOf } from "../../module/declaration";
import type { Module } from "../../module/module";
import { namedBy } from "../../resolve/address";
import type { Expression, For, Step } from "../../syntax/ast";
import { attributesWithin, descendantsOf, unwrapped } from "../../syntax/query";
import type { Edit } from "../../text/edit";
import { spanIn, textOf } from "../../text/span";

export interface Chain {
  /** The other block. */
  readonly address: string;
  /** What each item took of its instance, such as `.id`. */
  readonly pick: string;
}

/** For `values(r)[*].id`, `[for s in r : s.id]`, and `[for k in keys : r[k].id]` where `r` has those keys. */
export function chainOf(collection: Expression, module: Module): Chain | undefined {
  if (collection.kind === "for")
    return collection.condition || collection.groups ? undefined : chainOfLoop(collection, module);
  const [splat, ...more] = collection.kind === "access" ? collection.steps : [];
  if (collection.kind !== "access" || splat?.kind !== "splat" || more.length > 0) return undefined;
  return chain(keyedBlockOf(argumentOf(collection.base, "values"), module), splat.steps);
}

/** Makes each `each.value` of a block take the pick, now that it is the whole instance. */
export function pickingFromEachValue({ block }: Declaration, pick: string): Edit[] {
  return attributesWithin(block)
    .flatMap(({ value }) => descendantsOf(value))
    .flatMap((each) => {
      const step = each.kind === "access" && textOf(each.base) === "each" ? each.steps[0] : undefined;
      const isValue = pick !== "" && step?.kind === "attribute" && step.name === "value";
      return isValue ? { span: spanIn(each.source, step.end), text: pick } : [];
    });
}

function chainOfLoop(loop: For, module: Module): Chain | undefined {
  const { collection, valueName } = loop;
  const value = unwrapped(loop.value);
  const [base, steps] = value.kind === "access" ? [value.base, value.steps] : [value, []];
  if (textOf(base) === valueName.name)
    return chain(keyedBlockOf(argumentOf(collection, "values") ?? collection, module), steps);

  const named = namedBy(value);
  const [index, ...rest] = named?.steps ?? [];
  const other = named && module.declarations.get(named.address);
  const keys = other && repetitionOf(other);
  return keys?.name === "for_each" && index?.kind === "index" && givesEveryKey(loop, index.key, unwrapped(keys.value))
    ? chain(other, rest)
    : undefined;
}

/** Over the whole loop, `key` takes just the keys of the `for_each`. */
function givesEveryKey({ collection, keyName, valueName }: For, key: Expression, keys: Expression): boolean {
  const isLoopOver = (other: Expression | undefined): boolean =>
    other !== undefined && plainText(other) === plainText(collection);
  if (textOf(key) === keyName?.name) return isLoopOver(keys);
  if (keys.kind === "for" && keys.key && !keys.condition && isLoopOver(keys.collection)) {
    const fieldOf = (written: Expression, item: string): string | undefined =>
      `${textOf(written)}.`.startsWith(`${item}.`) ? textOf(written).slice(item.length) : undefined;
    const field = fieldOf(key, valueName.name);
    return field !== undefined && field === fieldOf(keys.key, keys.valueName.name);
  }
  const ofMap = argumentOf(collection, "keys");
  const isOverKeys =
    isLoopOver(argumentOf(keys, "toset")) || (ofMap !== undefined && plainText(ofMap) === plainText(keys));
  return textOf(key) === valueName.name && isOverKeys;
}

function chain(other: Declaration | undefined, steps: readonly Step[]): Chain | undefined {
  const isPlain = steps.every(({ kind }) => kind === "attribute");
  return other && isPlain ? { address: other.address, pick: steps.map(textOf).join("") } : undefined;
}

function keyedBlockOf(expression: Expression | undefined, module: Module): Declaration | undefined {
  const named = expression && namedBy(unwrapped(expression));
  const declaration = named?.steps.length === 0 ? module.declarations.get(named.address) : undefined;
  return declaration && repetitionOf(declaration)?.name === "for_each" ? declaration : undefined;
}

/** The one argument of a call of this function. */
export function argumentOf(expression: Expression, name: string): Expression | undefined {
  const call = unwrapped(expression);
  const isIt = call.kind === "call" && call.name === name && call.arguments.length === 1 && !call.expandsLast;
  return isIt ? call.arguments[0] : undefined;
}

function plainText(expression: Expression): string {
  return textOf(unwrapped(expression)).replace(/\s+/g, " ");
}
