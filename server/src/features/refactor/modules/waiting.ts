/** The fewest blocks of a module that stand for all of it in `depends_on`, and rewriting such a list. */

import { commentsAbove, commentsAfter } from "../../../edits/comments";
import { addDependsOn } from "../../../edits/insert";
import { cutItems } from "../../../edits/remove";
import type { Declaration } from "../../../module/declaration";
import type { Module } from "../../../module/module";
import { dependsOnOf } from "../../../resolve/references";
import type { Block, Expression } from "../../../syntax/ast";
import type { Edit } from "../../../text/edit";
import { type Span, textOf } from "../../../text/span";
import type { Read } from "../border";

/** The blocks that `depends_on` can hold up or wait for. */
export function isWaitable({ kind }: Declaration): boolean {
  return kind === "resource" || kind === "module" || kind === "data" || kind === "ephemeral";
}

/** Whoever waits for these waits for every resource of the module. */
export function lastToFinish(module: Module, reads: readonly Read[]): Declaration[] {
  // A literal key waits for that instance alone, and an output for a part of its module.
  const awaited = reads.filter(
    ({ reader, target, reference }) =>
      reader?.kind === "resource" &&
      reader !== target &&
      reference.key === undefined &&
      (target.kind === "resource" || !reference.member),
  );
  return module.declarations
    .values()
    .filter(
      (each) => (each.kind === "resource" || each.kind === "module") && !awaited.some(({ target }) => target === each),
    );
}

/** Once these wait for something, every block of the module does. A data source must say so itself, to be read late. */
export function firstToStart(module: Module, reads: readonly Read[]): Declaration[] {
  const follows = (each: Declaration): boolean =>
    each.kind === "resource" &&
    reads.some(({ reader, target }) => reader === each && target !== each && target.kind === "resource");
  return module.declarations.values().filter((each) => isWaitable(each) && !follows(each));
}

/** The block's `depends_on`, with other entries in the place of some, and more at its end. Comments stay with their entries. */
export function withEntries(
  block: Block,
  replaced: ReadonlyMap<Expression | undefined, readonly string[]>,
  added: readonly string[],
): Edit[] {
  const attribute = dependsOnOf(block);
  if (attribute?.value.kind !== "tuple") return added.length > 0 ? addDependsOn(block, [...new Set(added)]) : [];
  const seen = new Set<string>();
  const unseen = (entries: readonly string[]): string[] => entries.filter((each) => seen.size < seen.add(each).size);
  const joined = (comments: readonly Span[], gap: string): string =>
    comments.map((each) => textOf(each) + gap).join("");
  const { items } = attribute.value;
  const lines = items.flatMap((item) => {
    const [first, ...others] = unseen(replaced.get(item) ?? [textOf(item)]);
    const lead = `${joined(commentsAbove(item), "\n")}${first}, ${joined(commentsAfter(item), " ")}`.trimEnd();
    return first === undefined ? [] : [lead, ...others.map((each) => `${each},`)];
  });
  lines.push(...unseen(added).map((each) => `${each},`));
  if ([...seen].join() === items.map(textOf).join()) return [];
  if (lines.length === 0) return cutItems([attribute]);
  const isShort = lines.length === 1 && lines[0] === `${[...seen][0]},` && !textOf(attribute).includes("\n");
  return [{ span: attribute.value, text: isShort ? `[${[...seen][0]}]` : `[\n${lines.join("\n")}\n]` }];
}
