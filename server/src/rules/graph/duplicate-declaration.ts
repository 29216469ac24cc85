import { posix } from "node:path";
import type { ModuleRule } from "../rule";
import { isFragment } from "./undeclared-reference";

export const duplicateDeclaration: ModuleRule = {
  code: "duplicate-declaration",
  severity: "error",
  summary: "A name is declared twice in one module.",
  scope: "module",

  *check(use) {
    const duplicates = use.module.declarations.duplicates();
    for (const { address, block, kind } of duplicates.length > 0 && isFragment(use) ? [] : duplicates) {
      const first = use.module.declarations.get(address)?.block;
      // The alias that tells two providers apart may be the line that is half typed.
      if (!first || (kind === "provider" && (block.broken || first.broken))) continue;
      const file = first.source.path === block.source.path ? "this file" : posix.basename(first.source.path);
      const advice = kind === "provider" ? "Give one an alias, or remove it." : "Rename or remove one.";
      yield {
        use,
        span: block.header,
        message: `${address} is already declared in ${file}, and all files of a folder share their names. ${advice}`,
        related: [{ span: first.header, message: `${address} is first declared here.` }],
      };
    }
  },
};
