/**
 * What a resource's arguments are set to, over all of its instances. Null, an empty text and an empty collection are
 * unset.
 */
import type { Node } from "../graph/graph";
import type { Block, Body, Expression } from "../syntax/ast";
import { attributeOf, blocksOf, literalOf } from "../syntax/query";
import { withinBudget } from "../values/domain/budget";
import { isMapping, isSequence, type Value } from "../values/domain/value";
import type { LabelContext } from "./context";

/** One place where a path is set: its text if that is a known string, number or bool, and not sensitive. */
type ArgumentValue = string | undefined;

export function argumentValuesAt(node: Node, path: string, { plan }: LabelContext): readonly ArgumentValue[] {
  const valuesIn = (expression: Expression, rest: readonly string[]): ArgumentValue[] => {
    const literal = literalOf(expression);
    if (literal !== undefined) return rest.length === 0 ? textOf(literal) : [];
    const values = plan.valuesOf(node, expression);
    // A resource without instances is labelled as it is written.
    if (values.length === 0) return [undefined];
    return withinBudget(() => values.flatMap((value) => inside(value, rest)), [undefined]);
  };
  const makesBlocks = (dynamic: Block): boolean => {
    const collection = attributeOf(dynamic, "for_each")?.value;
    const values = collection ? plan.valuesOf(node, collection) : [];
    return values.length === 0 || !values.every(isEmptyCollection);
  };
  const within = (body: Body, [name, ...rest]: readonly string[]): ArgumentValue[] => {
    if (name === undefined) return [undefined];
    const value = attributeOf(body, name)?.value;
    const dynamics = blocksOf(body, "dynamic").filter((each) => each.labels[0]?.name === name && makesBlocks(each));
    const blocks = [...blocksOf(body, name), ...dynamics.flatMap((dynamic) => dynamic.blocks)];
    return [...(value ? valuesIn(value, rest) : []), ...blocks.flatMap((block) => within(block, rest))];
  };
  return plan.memoized(node, `settings at ${path}`, () => within(node.declaration.block, path.split(".")));
}

export function isEmptyCollection(value: Value): boolean {
  return isSequence(value) ? value.items.length === 0 : isMapping(value) && value.entries.size === 0;
}

/** JSON, and the attribute form of a block, have the rest of a path inside the value. */
function inside(value: Value, path: readonly string[]): ArgumentValue[] {
  const [name, ...rest] = path;
  if (value.kind === "null" || isEmptyCollection(value)) return [];
  if (isSequence(value)) return value.items.flatMap((item) => inside(item, path));
  if (isMapping(value) && name !== undefined) {
    const member = value.entries.get(name);
    return member ? inside(member, rest) : [];
  }
  return "value" in value && !value.marks ? textOf(value.value) : [undefined];
}

function textOf(value: string | number | boolean | null): ArgumentValue[] {
  return value === null || value === "" ? [] : [String(value)];
}
