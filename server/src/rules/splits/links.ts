import type { Node } from "../../graph/graph";
import { namedBy } from "../../resolve/address";
import type { Expression } from "../../syntax/ast";
import { attributeOf, literalOf, unwrapped } from "../../syntax/query";

const PICKS_FIRST = new Set(["one", "element", "tostring"]);

/** The one resource that an argument names, through locals, variables and outputs that only pass it on. */
export function linkedOwnerOf(resource: Node, argument: string): Node | undefined {
  const seen = new Set<Node>();
  let node: Node | undefined = resource;
  let value = attributeOf(resource.declaration.block, argument)?.value;
  while (node && value && !seen.has(node)) {
    seen.add(node);
    const access = passedOn(value);
    const named = namedBy(access);
    node = node.waitsFor.find(({ span, to }) => span === access && to.kind !== "validation")?.to;
    if (node?.kind === "resource") return node;
    // A part of a local or a variable may be any of the things that it holds.
    value = node && named?.steps.length === (named?.kind === "module" ? 1 : 0) ? definitionOf(node) : undefined;
  }
  return undefined;
}

function passedOn(written: Expression): Expression {
  const value = unwrapped(written);
  if (value.kind === "conditional") {
    const [only, second] = [value.whenTrue, value.whenFalse].filter((branch) => literalOf(branch) === undefined);
    return only && !second ? passedOn(only) : value;
  }
  if (value.kind !== "call") return value;
  const [first, ...others] = value.arguments;
  const hasPlainFallback = value.name === "try" && others.every((other) => literalOf(other) !== undefined);
  return first && (hasPlainFallback || PICKS_FIRST.has(value.name)) ? passedOn(first) : value;
}

function definitionOf({ kind, declaration: { block, name }, use }: Node): Expression | undefined {
  if (kind === "variable") return use.caller && attributeOf(use.caller.call.block, name)?.value;
  return kind === "local" || kind === "output"
    ? attributeOf(block, kind === "local" ? name : "value")?.value
    : undefined;
}
