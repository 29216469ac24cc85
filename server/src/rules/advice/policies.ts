/** What a policy says, judged from the text of the blocks that it is built from. */

import { parse } from "jsonc-parser";
import type { Edge, Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import { query } from "../../query/query";
import type { Block, Expression } from "../../syntax/ast";
import { attributeOf, attributesWithin, blocksOf, descendantsOf, stringOf } from "../../syntax/query";
import { textOf } from "../../text/span";

const ANYONE = /"\*"/;

/** Whether a node's text can be part of a policy that reads it. Among resources, only that of an IAM policy can. */
function holdsText({ kind, declaration }: Node): boolean {
  return kind === "resource" ? declaration.type.endsWith("_iam_policy") : kind !== "module-end";
}

function nodesBehind(node: Node, argument?: string): Node[] {
  const follows = ({ kind, from, reference }: Edge): boolean =>
    kind === "reference" && (from !== node || argument === undefined || reference?.path[0] === argument);
  return [node, ...[...walk(node, "waitsFor", follows, holdsText).keys()].filter(holdsText)];
}

function expressionsOf({ kind, use, declaration }: Node): Expression[] {
  const passed = kind === "variable" && use.caller ? attributeOf(use.caller.call.block, declaration.name) : undefined;
  return (passed ? [passed] : attributesWithin(declaration.block)).map(({ value }) => value);
}

export const textBehind = query((node: Node): string =>
  nodesBehind(node).flatMap(expressionsOf).map(textOf).join("\n"),
);

/** Some statement allows any principal, under no condition. */
export function isPublicPolicy(node: Node, argument: string): boolean {
  return nodesBehind(node, argument).some(
    (each) =>
      blocksOf(each.declaration.block, "statement").some(isPublicBlock) ||
      expressionsOf(each).flatMap(descendantsOf).some(isPublicExpression),
  );
}

function isPublicBlock(statement: Block): boolean {
  const effect = attributeOf(statement, "effect");
  return (
    (!effect || stringOf(effect.value) === "Allow") &&
    statement.blocks.every(({ type }) => type === "principals") &&
    statement.blocks.some((principals) => ANYONE.test(textOf(attributeOf(principals, "identifiers") ?? principals)))
  );
}

function isPublicExpression(expression: Expression): boolean {
  if (expression.kind === "object") {
    const fields = expression.items.map(({ key, value }) => [stringOf(key), stringOf(value) ?? textOf(value)]);
    return isPublicStatement(Object.fromEntries(fields));
  }
  const parts = expression.kind === "template" ? expression.parts : [];
  const text = stringOf(expression) ?? parts.map((part) => (part.kind === "text" ? part.value : "0")).join("");
  return text.includes("Statement") && [parse(text)?.Statement].flat().some((each) => isPublicStatement(Object(each)));
}

function isPublicStatement({ Effect, Principal, Condition }: Readonly<Record<string, unknown>>): boolean {
  const principal = typeof Principal === "string" ? Principal : JSON.stringify(Principal ?? "");
  return Effect === "Allow" && Condition === undefined && (principal === "*" || ANYONE.test(principal));
}
