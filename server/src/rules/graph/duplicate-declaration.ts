import { posix } from "node:path";
import { say, sentences } from "../../messages/say";
import type { ModuleRule } from "../rule";
import { isFragment } from "./undeclared-reference";

export const duplicateDeclaration: ModuleRule = {
  code: "duplicate-declaration",
  severity: "error",
  summary: say("duplicate-declaration.summary"),
  scope: "module",

  *check(use) {
    const duplicates = use.module.declarations.duplicates();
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
        message: sentences(what, advice),
        related: [{ span: first.header, message: say("duplicate-declaration.first", { address }) }],
      };
    }
  },
};
