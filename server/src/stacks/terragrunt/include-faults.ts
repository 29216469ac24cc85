/** Why Terragrunt refuses an `include` block. */

import { posix } from "node:path";
import { type Message, say } from "../../messages/say";
import { isConfigurationFile } from "../../module/files";
import type { Expression } from "../../syntax/ast";
import { attributeOf, blocksOf, expressionsWithin, stringOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import { type Span, textOf } from "../../text/span";
import type { Include } from "./config";
import { UNIT_FILE, type UnitFiles } from "./files";

export interface IncludeFault {
  readonly span: Span;
  readonly message: Message;
  /** It is no fault if the unit is copied into another tree before it runs. */
  readonly doubt?: "warning" | "info";
}

/** Only a stack file gives `values`, to its copy of the unit. */
export function readsValues(file: SourceFile): boolean {
  return (
    file.text.includes("values") &&
    expressionsWithin(file).some((each) => each.kind === "name" && each.name === "values")
  );
}

/** Its `source` ends in the name of its own folder, and that folder holds a module. */
function liesInItsSource(own: SourceFile, files: UnitFiles): boolean {
  const dir = posix.dirname(own.path);
  const [source] = blocksOf(own, "terraform").flatMap((block) => stringOf(attributeOf(block, "source")?.value) ?? []);
  return (
    source !== undefined &&
    posix.basename(source) === posix.basename(dir) &&
    !!files.listFiles(dir)?.some((path) => !path.includes("/") && isConfigurationFile(path))
  );
}

/** `find_in_parent_folders` finds nothing under a name that is in sight. */
export function isNotAbove({ block, path }: Include): boolean {
  const value = attributeOf(block, "path")?.value;
  const isSearch = value?.kind === "call" && value.name === "find_in_parent_folders";
  return isSearch && path === undefined && !block.broken && (value.arguments[0]?.kind ?? "literal") === "literal";
}

export function faultOf(include: Include, own: SourceFile, files: UnitFiles): IncludeFault | undefined {
  const { block, path, config } = include;
  const span = attributeOf(block, "path")?.value;
  if (!span || block.broken) return undefined;
  if (path === undefined) return isNotAbove(include) ? notAbove(span, own, files) : undefined;
  const file = posix.relative(posix.dirname(own.path), path);
  if (!config) return files.isInBounds(path) ? { span, message: say("include-invalid.missing", { file }) } : undefined;
  if (config.file === own) return { span, message: say("include-invalid.itself") };
  if (config.file.problems.some(({ isLimit }) => !isLimit))
    return { span, message: say("include-invalid.broken", { file }) };
  return blocksOf(config.file, "include").length > 0
    ? { span, message: say("include-invalid.nested", { file }) }
    : undefined;
}

function notAbove(span: Expression, own: SourceFile, files: UnitFiles): IncludeFault {
  if (liesInItsSource(own, files)) return { span, message: say("include-invalid.stray"), doubt: "info" };
  const [name] = span.kind === "call" ? span.arguments : [];
  const message = say("include-invalid.not-above", { file: name ? textOf(name) : UNIT_FILE });
  return { span, message, doubt: readsValues(own) ? "info" : "warning" };
}
