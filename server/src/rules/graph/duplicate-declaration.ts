import { posix } from "node:path";
import { say, sentences } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import type { ModuleUse } from "../../resolve/module-use";
import { attributeOf } from "../../syntax/query";
import { groupedBy } from "../../text/groups";
import { textOf } from "../../text/span";
import { EXAMPLE_FOLDER, foldersAround } from "../named-folders";
import type { ModuleRule, Root } from "../rule";
import { isFragment } from "./undeclared-reference";

export const duplicateDeclaration: ModuleRule = {
  code: "duplicate-declaration",
  severity: "error",
  summary: say("duplicate-declaration.summary"),
  scope: "module",

  *check(use, root) {
    const duplicates = use.module.declarations.duplicates();
    const isChoice = areAlternatives(root, use, duplicates);
    for (const { address, block, kind } of duplicates.length > 0 && isFragment(use) ? [] : duplicates) {
      const first = use.module.declarations.get(address)?.block;
      // In a provider block with a syntax error, the broken line may be the alias that makes it distinct.
      if (!first || (kind === "provider" && (block.broken || first.broken))) continue;
      const what =
        first.source.path === block.source.path
          ? say("duplicate-declaration.in-this-file", { address })
          : say("duplicate-declaration.in-other-file", { address, file: posix.basename(first.source.path) });
      const advice =
        kind === "provider" ? say("duplicate-declaration.give-alias") : say("duplicate-declaration.rename");
      yield {
        use,
        span: block.header,
        ...(isChoice && { severity: "info" }),
        message: sentences(what, isChoice ? say("duplicate-declaration.alternatives") : advice),
        related: [{ span: first.header, message: say("duplicate-declaration.first", { address }) }],
      };
    }
  },
};

/** An example shows one call in several ways, each in its own file. A single repeat is more likely a slip. */
function areAlternatives(root: Root, { caller, module }: ModuleUse, duplicates: readonly Declaration[]): boolean {
  const sourceOf = ({ block }: Declaration): string => textOf(attributeOf(block, "source")?.value ?? block.header);
  const isSameCall = (each: Declaration): boolean => {
    const first = module.declarations.get(each.address);
    return (
      each.kind === "module" &&
      !!first &&
      first.block.source.path !== each.block.source.path &&
      sourceOf(first) === sourceOf(each)
    );
  };
  const files = [...groupedBy(duplicates, ({ block }) => block.source.path).values()];
  const eachRepeatsCall = files.length > 1 && files.every((repeats) => repeats.some(isSameCall));
  return !caller && eachRepeatsCall && foldersAround(root, EXAMPLE_FOLDER).length > 0;
}
