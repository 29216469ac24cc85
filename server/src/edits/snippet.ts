/** Expressions that exist only as text, while a fix puts them together. */

import type { Expression } from "../syntax/ast";
import { parseFile } from "../syntax/parse";
import { childrenOf, stringOf } from "../syntax/query";
import { type Span, spanIn } from "../text/span";
import { cachedByText } from "../text/text-cache";
import { substituted } from "./expressions";

/** A name with its first step, as in `each.key`, or a name alone where no step follows. */
interface Mention extends Span {
  readonly name: string;
  readonly path: string;
}

const CACHED_CHARACTERS = 1_000_000;

/** `broken` where the text is no expression. */
export const parseSnippet = cachedByText((text): Expression => {
  const file = parseFile("/snippet.tf", `snippet = ${text}\n`);
  const value = file.problems.length === 0 ? file.attributes[0]?.value : undefined;
  return value ?? { kind: "broken", ...spanIn({ path: file.path, text }, 0, text.length) };
}, CACHED_CHARACTERS);

/** The names in an expression that no `for` expression inside it binds. */
export function mentionsIn(expression: Expression, bound: readonly (string | undefined)[] = []): Mention[] {
  const { source, start, end } = expression;
  if (expression.kind === "name")
    return bound.includes(expression.name)
      ? []
      : [{ source, start, end, name: expression.name, path: expression.name }];
  const inner = expression.kind === "for" ? [...bound, expression.keyName?.name, expression.valueName.name] : undefined;
  const mentions = childrenOf(expression).flatMap((child, at) => mentionsIn(child, inner && at > 0 ? inner : bound));
  const [first, ...others] = mentions;
  const step = expression.kind === "access" && expression.base.kind === "name" ? expression.steps[0] : undefined;
  const member = step?.kind === "attribute" ? step.name : step?.kind === "index" ? stringOf(step.key) : undefined;
  if (!step || first?.start !== start || member === undefined) return mentions;
  return [{ ...first, end: step.end, path: `${first.name}.${member}` }, ...others];
}

/** Whether the text reads a name, or a name with its first step. */
export function mentions(text: string, what: string | undefined): boolean {
  return mentionsIn(parseSnippet(text)).some(({ name, path }) => what === name || what === path);
}

/** The text with other expressions in the place of names, or of names with their first step. */
export function rebound(text: string, bindings: ReadonlyMap<string, string>): string {
  if (bindings.size === 0) return text;
  const expression = parseSnippet(text);
  const replacements = mentionsIn(expression).flatMap((mention) => {
    const byPath = bindings.get(mention.path);
    if (byPath !== undefined) return [{ span: mention, text: byPath }];
    const byName = bindings.get(mention.name);
    const name = spanIn(mention.source, mention.start, mention.start + mention.name.length);
    return byName === undefined ? [] : [{ span: name, text: byName }];
  });
  return replacements.length === 0 ? text : substituted(expression, replacements);
}
