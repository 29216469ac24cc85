/** Loops over a block that goes from `count` to `for_each`. They are rewritten as a whole, so that no loop ends up in another. */
import { commentsIn } from "../../edits/comments";
import { mentionsIn } from "../../edits/snippet";
import type { Declaration } from "../../module/declaration";
import type { Reference } from "../../resolve/references";
import type { Expression, For } from "../../syntax/ast";
import { attributeOf, attributesWithin, descendantsOf } from "../../syntax/query";
import { isJson, type Span, spanIn, textOf } from "../../text/span";

/** What a list of all instances takes of each: `.id` for `r[*].id`, and no text for `r`. Nothing for any other reference. */
export function pickOf({ steps }: Reference): string | undefined {
  const [splat, ...more] = steps;
  if (!splat) return "";
  const isPlain = splat.kind === "splat" && more.length === 0 && splat.steps.every(({ kind }) => kind === "attribute");
  return isPlain ? splat.steps.map(textOf).join("") : undefined;
}

/** The `for` whose collection is the reference. */
export function loopOver({ access }: Reference, parent: Expression | undefined): For | undefined {
  return parent?.kind === "for" && parent.collection === access ? parent : undefined;
}

/** The result is the same in whatever order the instances come. */
export function ignoresOrder(reference: Reference, parent: Expression | undefined): boolean {
  const loop = loopOver(reference, parent);
  if (loop) return loop.key !== undefined && !loop.keyName && !loop.groups;
  return parent?.kind === "call" && ["toset", "length"].includes(parent.name);
}

/** The one place where a loop reads its item, if it reads it just once. */
export function onlyReadOfItem(loop: For): Span | undefined {
  const { name } = loop.valueName;
  const parts = [loop.key, loop.value, loop.condition].flatMap((part) => part ?? []);
  const [read, ...others] = parts.flatMap((part) => mentionsIn(part)).filter((each) => each.name === name);
  // A template's own `for` may bind the name again.
  const isOnly = read && others.length === 0 && !textOf(loop).includes("%{");
  return isOnly ? spanIn(read.source, read.start, read.start + name.length) : undefined;
}

/**
 * The block has `for_each = { for index, item in r[*].id : index => item }` and never reads those keys, so it can take
 * the keys of `r`.
 */
export function followsByPosition(user: Declaration, reference: Reference): boolean {
  const { block, overrides } = user;
  const loop = loopOver(reference, attributeOf(block, "for_each")?.value);
  if (!loop?.key || loop.condition || loop.groups || pickOf(reference) === undefined) return false;
  const index = loop.keyName?.name;
  const all = attributesWithin(block).flatMap(({ value }) => descendantsOf(value));
  const reads = all.filter((each) => each.kind === "name" && each.name === "each");
  const values = all.filter((each) => each.kind === "access" && /^each\.value(?![\w-])/.test(textOf(each)));
  return (
    index !== undefined &&
    [index, `tostring(${index})`].includes(textOf(loop.key)) &&
    textOf(loop.value) === loop.valueName.name &&
    reads.length === values.length &&
    commentsIn(loop).length === 0 &&
    overrides.length === 0 &&
    !isJson(block)
  );
}
