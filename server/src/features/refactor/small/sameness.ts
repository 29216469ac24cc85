/** Whether two pieces of code say the same, whatever their layout. */
import type { Block, Expression, Step, TemplatePart } from "../../../syntax/ast";
import { attributeOf, childrenOf } from "../../../syntax/query";
import { textOf } from "../../../text/span";

export function isSame(a: Expression, b: Expression): boolean {
  const pairs: [Expression, Expression][] = [[a, b]];
  for (const [ours, theirs] of pairs) {
    const children = pairedChildren(ours, theirs);
    if (!children) return false;
    for (const pair of children) pairs.push(pair);
  }
  return true;
}

export function isSameBlock(a: Block, b: Block): boolean {
  return (
    headerOf(a) === headerOf(b) &&
    a.attributes.length === b.attributes.length &&
    a.blocks.length === b.blocks.length &&
    a.attributes.every(({ name, value }) => {
      const other = attributeOf(b, name);
      return other !== undefined && isSame(value, other.value);
    }) &&
    a.blocks.every((nested, at) => isSameBlock(nested, b.blocks[at] ?? nested))
  );
}

/** The type and the labels of a block, as one text. */
export function headerOf({ type, labels }: Block): string {
  return [type, ...labels.map(({ name }) => name)].join(" ");
}

/** The two differ at most in the expressions inside them. */
export function hasSameOutline(a: Expression, b: Expression): boolean {
  return pairedChildren(a, b) !== undefined;
}

function pairedChildren(a: Expression, b: Expression): [Expression, Expression][] | undefined {
  if (a.kind !== b.kind || a.kind === "broken" || outlineOf(a) !== outlineOf(b)) return undefined;
  const [ours, theirs] = [childrenOf(a), childrenOf(b)];
  return ours.length === theirs.length ? ours.map((child, at) => [child, theirs[at] ?? child]) : undefined;
}

function outlineOf(expression: Expression): string {
  switch (expression.kind) {
    case "literal":
      // Terraform's numbers have more digits than a double.
      return typeof expression.value === "number" ? textOf(expression) : JSON.stringify(expression.value);
    case "name":
      return expression.name;
    case "template":
      return JSON.stringify(expression.parts.map(outlineOfPart));
    case "access":
      return expression.steps.map(outlineOfStep).join("");
    case "call":
      return `${expression.name} ${expression.expandsLast}`;
    case "for":
      return [expression.keyName?.name, expression.valueName.name, !expression.key, expression.groups].join();
    case "unary":
    case "binary":
      return expression.operator;
    default:
      return "";
  }
}

function outlineOfStep(step: Step): string {
  if (step.kind === "splat") return `(*${step.steps.map(outlineOfStep).join("")})`;
  return step.kind === "attribute" ? `.${step.name}` : "[]";
}

function outlineOfPart(part: TemplatePart): unknown {
  if (part.kind === "text") return part.value;
  if (part.kind === "if") return [part.whenTrue.map(outlineOfPart), part.whenFalse.map(outlineOfPart)];
  return part.kind === "for" ? [part.keyName?.name, part.valueName.name, part.parts.map(outlineOfPart)] : 0;
}
