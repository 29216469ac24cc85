/** Puts an expression in the place of another, so that the text around it keeps its meaning. */
import { commentsIn } from "../../../edits/comments";
import { endsInHeredoc, keyText } from "../../../edits/expressions";
import { endsLine, lineStart } from "../../../edits/whitespace";
import type { BinaryOperator, Expression, Template } from "../../../syntax/ast";
import { stringOf, unwrapped } from "../../../syntax/query";
import type { Edit } from "../../../text/edit";
import { spanIn, textOf } from "../../../text/span";
import { withWrappers } from "./guards";
import { textAt } from "./heredocs";
import { isKey, isStartOfAccess, type Site } from "./sites";

const LOOSEST_FIRST: readonly (readonly BinaryOperator[])[] = [
  ["||"],
  ["&&"],
  ["==", "!="],
  [">", ">=", "<", "<="],
  ["+", "-"],
  ["*", "/", "%"],
];

export function substitution(reference: Site, written: Expression): Edit {
  const whole = withWrappers(reference);
  const site = commentsIn(whole.expression).length > 0 ? reference : whole;
  const { expression: span, parent } = site;
  const value = /[\n#]|\/[/*]/.test(textOf(written)) ? written : unwrapped(written);
  const spliced = parent?.expression.kind === "template" ? splicedInto(parent.expression, span, value) : undefined;
  if (spliced) return spliced;

  const line = span.source.text.slice(lineStart(span.source.text, span.start), span.start);
  const text = textAt(value, /^[ \t]*/.exec(line)?.[0] || "  ");
  if (endsInHeredoc(text)) return { span, text: afterHeredoc(site, value, text) };
  const key = isKey(site) ? stringOf(value) : undefined;
  if (key !== undefined) return { span, text: keyText(key) };
  return { span, text: needsParentheses(site, value) ? `(${text})` : text };
}

/** A heredoc's closing marker needs a line of its own, and only brackets let a line break follow anywhere. */
function afterHeredoc(site: Site, value: Expression, text: string): string {
  const { source, end } = site.expression;
  const outer = site.parent?.expression.kind;
  if (needsParentheses(site, value)) return `(${text}\n)`;
  if (endsLine(source.text, end)) return text;
  return outer === "call" || outer === "tuple" || outer === "parenthesized" ? `${text}\n` : `(${text}\n)`;
}

function needsParentheses(site: Site, value: Expression): boolean {
  const outer = site.parent?.expression;
  if (!outer || value.kind === "parenthesized") return false;
  if (isKey(site)) return value.kind !== "template";
  const isOperation = ["unary", "binary", "conditional"].includes(value.kind);
  if (outer.kind === "access" && (isStartOfAccess(site) || outer.base === site.expression))
    // A splat would apply the steps that follow to each of its items.
    return isOperation || value.kind === "literal" || (value.kind === "access" && value.steps.at(-1)?.kind === "splat");
  if (outer.kind === "unary") return isOperation;
  if (outer.kind === "binary" && value.kind === "binary") {
    const [around, inside] = [strengthOf(outer.operator), strengthOf(value.operator)];
    const isChain = outer.operator === value.operator && ["&&", "||"].includes(value.operator);
    return inside < around || (inside === around && outer.right === site.expression && !isChain);
  }
  const isCollection = outer.kind === "for" && outer.collection === site.expression;
  return value.kind === "conditional" && (isCollection || outer.kind === "binary" || outer.kind === "conditional");
}

function strengthOf(operator: BinaryOperator): number {
  return LOOSEST_FIRST.findIndex((level) => level.includes(operator));
}

/** `"${local.prefix}-db"` with `"${var.env}-app"` gives `"${var.env}-app-db"`, where the joined text reads the same. */
function splicedInto(host: Template, reference: Expression, value: Expression): Edit | undefined {
  const { text } = host.source;
  const open = /(?<![$%])\$\{[ \t]*$/.exec(text.slice(host.start, reference.start))?.[0];
  const close = /^[ \t]*\}/.exec(text.slice(reference.end, host.end))?.[0];
  const written = textOf(value);
  const isQuoted = written.startsWith('"') && (value.kind === "literal" || value.kind === "template");
  const content = isQuoted
    ? written.slice(1, -1)
    : value.kind === "literal" && /^(?:[1-9]\d*|0)$/.test(written)
      ? written
      : "";
  // Signs at either end could form `${` with the text beside them, and `~` or a heredoc could strip blanks.
  const isFragile = /^\{|[$%]$|~\}|\{~|\n/.test(content) || content === "";
  const isHeredoc = textOf(host).startsWith("<<");
  const mayStrip = (isHeredoc || textOf(host).includes("~")) && /^(?:\s|\\)|(?:\s|\\.+)$/.test(content);
  const isMarker = isHeredoc && textOf(host).trimEnd().split(/\s/).at(-1)?.includes(content);
  if (!open || !close || isFragile || mayStrip || isMarker || (isHeredoc && content.includes("\\"))) return undefined;
  return { span: spanIn(host.source, reference.start - open.length, reference.end + close.length), text: content };
}
