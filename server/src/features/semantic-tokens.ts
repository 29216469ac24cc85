/** What a grammar cannot tell from the text alone: what each name stands for. */
import type { DeclarationKind } from "../module/declaration";
import { declarationsOf } from "../module/declare";
import { iteratorOf, referencesOf } from "../resolve/references";
import type { Block, Expression, Label, TemplatePart } from "../syntax/ast";
import { childrenOf } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import type { Range } from "../text/lines";
import { byIdentity } from "../text/memo";
import { type Span, spanIn } from "../text/span";
import { isFunction } from "./functions/signatures";

export const TOKEN_TYPES = ["type", "variable", "parameter", "namespace", "function"] as const;
export const TOKEN_MODIFIERS = ["declaration", "readonly", "defaultLibrary"] as const;

interface Meaning {
  readonly type: (typeof TOKEN_TYPES)[number];
  readonly modifiers: readonly (typeof TOKEN_MODIFIERS)[number][];
}

type Marked = Meaning & { readonly span: Span };

const TYPE: Meaning = { type: "type", modifiers: [] };
const BOUND: Meaning = { type: "parameter", modifiers: [] };
const BY_KIND: Partial<Record<DeclarationKind, Meaning>> = {
  variable: { type: "parameter", modifiers: ["readonly"] },
  local: { type: "variable", modifiers: ["readonly"] },
  module: { type: "namespace", modifiers: [] },
};
const BUILT_IN = new Set(["each", "count", "self", "path", "terraform"]);

/** In the order of the text. None spans two lines, and none overlaps another. */
export function semanticTokensIn(file: SourceFile): (Meaning & { readonly range: Range })[] {
  const placed = file.blocks
    .flatMap(markedIn)
    .map(({ span, type, modifiers }) => ({
      at: file.offsetOf(span.source, span.start),
      range: file.rangeOf(span),
      type,
      modifiers,
    }))
    .filter(({ range }) => range.start.line === range.end.line)
    .sort((a, b) => a.at - b.at);
  return placed.filter(({ at }, index) => at !== placed[index - 1]?.at);
}

const markedIn = byIdentity((top: Block): Marked[] => {
  const declarations = declarationsOf(top).filter(({ kind }) => kind !== "provider");
  const marked = declarations.flatMap(({ kind, type, block, nameSpan }): Marked[] => {
    const meaning = meaningOf(kind);
    const [label] = block.labels;
    const own: Marked = { ...meaning, modifiers: [...meaning.modifiers, "declaration"], span: nameSpan };
    return type && label ? [{ ...TYPE, span: label }, own] : [own];
  });
  for (const block of new Set([...(top.type === "locals" ? [] : [top]), ...declarations.map((each) => each.block)]))
    for (const { kind, nameSpan, access } of referencesOf(block)) {
      marked.push({ ...meaningOf(kind), span: nameSpan });
      const [first, second] = access.steps;
      const isAfterKeyword = first?.kind === "attribute" && second?.end === nameSpan.end;
      if (isAfterKeyword)
        marked.push({ ...TYPE, span: spanIn(first.source, first.end - first.name.length, first.end) });
      else if (kind === "resource") marked.push({ ...TYPE, span: access.base });
    }
  markBody(top, [], marked);
  return marked;
});

function meaningOf(kind: DeclarationKind): Meaning {
  return BY_KIND[kind] ?? { type: "variable", modifiers: [] };
}

function markBody(block: Block, outer: readonly string[], marked: Marked[]): void {
  const bound = block.type === "dynamic" ? [...outer, iteratorOf(block)] : outer;
  for (const { name, value } of block.attributes)
    if (name !== "ignore_changes") markExpression(value, name === "for_each" ? outer : bound, marked);
  for (const nested of block.blocks) markBody(nested, bound, marked);
}

function markExpression(expression: Expression, outer: readonly string[], marked: Marked[]): void {
  const { source, start } = expression;
  if (expression.kind === "name" && outer.includes(expression.name)) marked.push({ ...BOUND, span: expression });
  else if (expression.kind === "name" && BUILT_IN.has(expression.name))
    marked.push({ type: "variable", modifiers: ["defaultLibrary"], span: expression });
  else if (expression.kind === "call" && isFunction(expression.name))
    marked.push({
      type: "function",
      modifiers: ["defaultLibrary"],
      span: spanIn(source, start, start + expression.name.length),
    });

  const binders = bindersOf(expression);
  for (const span of binders) marked.push({ ...BOUND, modifiers: ["declaration"], span });
  const bound = binders.length > 0 ? [...outer, ...binders.map(({ name }) => name)] : outer;
  for (const child of childrenOf(expression))
    markExpression(child, expression.kind === "for" && child === expression.collection ? outer : bound, marked);
}

/** The variables of a template's loops count for the whole template. */
function bindersOf(expression: Expression): Label[] {
  const inParts = (parts: readonly TemplatePart[]): Label[] =>
    parts.flatMap((part) => {
      if (part.kind === "if") return inParts([...part.whenTrue, ...part.whenFalse]);
      return part.kind === "for" ? [part.keyName ?? [], part.valueName, inParts(part.parts)].flat() : [];
    });
  if (expression.kind === "for") return [expression.keyName ?? [], expression.valueName].flat();
  return expression.kind === "template" ? inParts(expression.parts) : [];
}
