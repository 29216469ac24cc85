import { posix } from "node:path";
import type { SourceFile } from "../../syntax/source-file";
import { resolveFrom } from "../../text/paths";
import type { Files } from "../../values/language/scope";

export const UNIT_FILE = "terragrunt.hcl";
export const STACK_FILE = "terragrunt.stack.hcl";
export const VALUES_FILE = "terragrunt.values.hcl";

/** The disk as one unit sees it. Nothing outside the workspace and its repository is there. */
export interface UnitFiles extends Files {
  /** Nothing where it is missing or cannot be read. */
  parsed(path: string): SourceFile | undefined;
  exists(path: string): boolean;
  isInBounds(path: string): boolean;
  readonly repositoryDir: string | undefined;
}

/** A path may name the folder of a unit, or its file. */
export function unitDirAt(from: string, path: string): string {
  const whole = resolveFrom(from, path);
  return whole.endsWith(".hcl") ? posix.dirname(whole) : whole;
}
