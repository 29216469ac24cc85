/** Puts an expression in the place of a reference, with no more brackets or quotes than it needs. */
import { endsInHeredoc, operand } from "../../../edits/expressions";
import { parseSnippet } from "../../../edits/snippet";
import { namedBy } from "../../../resolve/address";
import type { Reference } from "../../../resolve/references";
import type { Expression, Step } from "../../../syntax/ast";
import { childrenOf, descendantsOf } from "../../../syntax/query";
import type { Edit } from "../../../text/edit";
import { type Span, spanIn, textOf } from "../../../text/span";

/** Replaces a reference, and its steps up to `last`. */
export function fitted(reference: Reference, text: string, last?: Step): Edit[] {
  return fittedIn(
    reference.attribute.value,
    reference.access,
    spanIn(reference.source, reference.start, (last ?? reference).end),
    text,
  );
}

/** `span` is `part`, or the start of it if that is an access. */
export function fittedIn(whole: Expression, part: Expression, span: Span, text: string): Edit[] {
  const expression = parseSnippet(text);
  const next = part.kind === "access" ? part.steps.find(({ start }) => start >= span.end) : undefined;
  if (next) {
    const picked = next.kind === "index" ? pickedFromEach(expression) : undefined;
    if (!picked) return [{ span, text: endsInSplat(expression) ? `(${text})` : operand(text) }];
    return [
      { span, text: picked.collection },
      { span: spanIn(span.source, next.end), text: picked.steps },
    ];
  }
  const parent = parentOf(whole, part);
  if (parent?.kind === "template")
    return [spliced(parent, span, text) ?? { span, text: endsInHeredoc(text) ? operand(text) : text }];
  const isOperand =
    parent &&
    ["access", "unary", "binary"].includes(parent.kind) &&
    !(parent.kind === "access" && parent.base !== part);
  const isNested = parent?.kind === "conditional" && expression.kind === "conditional";
  return [{ span, text: isOperand || isNested || (parent && endsInHeredoc(text)) ? operand(text) : text }];
}

export function parentOf(whole: Expression, part: Expression): Expression | undefined {
  return descendantsOf(whole).find((each) => childrenOf(each).includes(part));
}

/** A name with steps and nothing computed, such as `aws_vpc.main.id`, or one member of every instance. */
export function isPath(text: string): boolean {
  const expression = parseSnippet(text);
  if (pickedFromEach(expression)) return true;
  return (
    expression.kind === "access" &&
    descendantsOf(expression).every(({ kind }) => kind === "access" || kind === "name" || kind === "literal")
  );
}

/** A further step would apply to each element. */
function endsInSplat(expression: Expression): boolean {
  return expression.kind === "access" && expression.steps.some(({ kind }) => kind === "splat");
}

/** `a[*].id` and `{ for key, each in a : key => each.id }`, of which one element is `a[key].id`. */
function pickedFromEach(expression: Expression): { collection: string; steps: string } | undefined {
  const isOfBlock = (each: Expression, steps: number): boolean => {
    const named = namedBy(each);
    return named?.steps.length === steps && named.kind !== "variable" && named.kind !== "local";
  };
  const stepsOf = (steps: readonly Step[]): string | undefined =>
    steps.length > 0 && steps.every(({ kind }) => kind === "attribute") ? steps.map(textOf).join("") : undefined;
  if (expression.kind === "access" && isOfBlock(expression, 1)) {
    const splat = expression.steps.at(-1);
    const steps = splat?.kind === "splat" ? stepsOf(splat.steps) : undefined;
    return splat && steps
      ? { collection: expression.source.text.slice(expression.start, splat.start), steps }
      : undefined;
  }
  if (expression.kind !== "for" || expression.condition || expression.groups) return undefined;
  const { key, keyName, value, valueName, collection } = expression;
  if (!key || textOf(key) !== keyName?.name || value.kind !== "access" || !isOfBlock(collection, 0)) return undefined;
  const steps = textOf(value.base) === valueName.name ? stepsOf(value.steps) : undefined;
  return steps ? { collection: textOf(collection), steps } : undefined;
}

/** `"${"web"}-lb"` is written `"web-lb"`. */
function spliced(template: Expression, span: Span, text: string): Edit | undefined {
  const { source, start, end } = span;
  const expression = parseSnippet(text);
  const isString = text.startsWith('"') && (expression.kind === "template" || expression.kind === "literal");
  const isAlone = template.kind === "template" && template.parts.length === 1;
  const inner = isString ? text.slice(1, -1) : /^(?:0|[1-9]\d*)$/.test(text) && !isAlone ? text : undefined;
  if (inner === undefined || source.text.slice(start - 2, start) !== "${" || source.text[end] !== "}") return undefined;
  // A sign at either seam could form an escape or a sequence, and a heredoc has no escapes and strips blanks.
  const isRisky = /^$|^\{|[$%]$|~/.test(inner) || /[$%]/.test(source.text[start - 3] ?? "");
  if (isRisky || (source.text[template.start] !== '"' && /\\|^\s/.test(inner))) return undefined;
  return { span: spanIn(source, start - 2, end + 1), text: inner };
}
