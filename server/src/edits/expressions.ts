/** Writing expressions as text. */

import type { Expression } from "../syntax/ast";
import { childrenOf, descendantsOf } from "../syntax/query";
import { quoted } from "../syntax/quoted";
import { isName, scan } from "../syntax/tokens";
import { applySplices, type Edit } from "../text/edit";
import { contains, type Span, textOf } from "../text/span";

/** Any text as the key of an HCL object. */
export function keyText(key: string): string {
  return isName(key) && !["for", "null", "true", "false"].includes(key) ? key : quoted(key);
}

/** In parentheses, unless the text can already stand before `.name`, `[key]` or an operator. */
export function operand(text: string): string {
  if (endsInHeredoc(text)) return `(${text}\n)`;
  let depth = 0;
  for (const token of scan(text)) {
    const change = token.depthChange;
    const isOperator = token.kind === "symbol" && change === 0 && token.text !== "." && token.text !== "::";
    if (depth === 0 && isOperator) return `(${text})`;
    depth += change;
  }
  return text;
}

/** Text that ends in a heredoc needs a line break after it, before any bracket or comma. */
export function endsInHeredoc(text: string): boolean {
  return text.includes("<<") && [...scan(`${text.trimEnd()}\n`)].at(-2)?.kind === "heredoc-close";
}

/** The text of a span with the edits that lie inside it applied. */
export function textWith(span: Span, edits: readonly Edit[]): string {
  const splices = edits
    .filter((edit) => contains(span, edit.span))
    .map((edit) => ({ start: edit.span.start - span.start, end: edit.span.end - span.start, text: edit.text }));
  return applySplices(textOf(span), splices);
}

/**
 * The text of an expression in which parts give way to other expressions, in parentheses where they need them.
 * A part is a whole sub-expression, or the start of an access such as `rule.value` in `rule.value.port`.
 */
export function substituted(expression: Expression, replacements: readonly Edit[]): string {
  const all = descendantsOf(expression);
  const standsAlone = (span: Span): boolean => {
    const part = all.findLast((each) => each.start === span.start && each.end === span.end);
    const parent = part && all.find((each) => childrenOf(each).includes(part));
    if (!part || !parent) return part !== undefined;
    if (parent.kind === "access") return parent.base !== part;
    if (parent.kind === "object") return parent.items.some((item) => item.value === part);
    return parent.kind !== "unary" && parent.kind !== "binary" && parent.kind !== "conditional";
  };
  const fitted = ({ span, text }: Edit): Edit => ({
    span,
    text: standsAlone(span) && !endsInHeredoc(text) ? text : operand(text),
  });
  return textWith(expression, replacements.filter(({ span }) => contains(expression, span)).map(fitted));
}
