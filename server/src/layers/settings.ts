/** What a resource's arguments are set to. */
import type { Node } from "../graph/graph";
import type { Body, Expression } from "../syntax/ast";
import { attributeOf, blocksOf, stringOf, unwrapped } from "../syntax/query";
import type { LabelContext } from "./context";

/** One place where a path is set: its text if that is a known string, number or bool. */
export type Setting = string | undefined;

export function settingsAt(node: Node, path: string, _context: LabelContext): Setting[] {
  return within(node.declaration.block, path.split("."));
}

function within(body: Body, [name, ...rest]: readonly string[]): Setting[] {
  if (name === undefined) return [undefined];
  const value = attributeOf(body, name)?.value;
  const dynamics = blocksOf(body, "dynamic").filter(({ labels }) => labels[0]?.name === name);
  const blocks = [...blocksOf(body, name), ...dynamics.flatMap((dynamic) => dynamic.blocks)];
  return [...(value ? inside(value, rest) : []), ...blocks.flatMap((block) => within(block, rest))];
}

function inside(written: Expression, path: readonly string[]): Setting[] {
  const value = unwrapped(written);
  if (value.kind === "literal") return value.value === null || path.length > 0 ? [] : [String(value.value)];
  if (value.kind === "tuple") return value.items.flatMap((item) => inside(item, path));
  if (value.kind !== "object" || path.length === 0) return [undefined];
  return value.items
    .filter(({ key }) => stringOf(key) === path[0])
    .flatMap((item) => inside(item.value, path.slice(1)));
}
