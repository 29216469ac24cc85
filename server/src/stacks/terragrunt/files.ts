import type { SourceFile } from "../../syntax/source-file";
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
