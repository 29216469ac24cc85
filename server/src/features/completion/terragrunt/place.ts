/** The file of Terragrunt's that is being written. */
import { posix } from "node:path";
import { STACK_FILE } from "../../../stacks/terragrunt/files";
import type { Unit } from "../../../stacks/terragrunt/unit";
import type { SourceFile } from "../../../syntax/source-file";
import type { Project } from "../../project";
import type { Language } from "../notation";
import { inStack, inUnit } from "./language";

export interface Place {
  readonly project: Project;
  readonly file: SourceFile;
  readonly language: Language;
  /** The first that it is the file of, or that includes it. */
  readonly unit: (Unit & { readonly dir: string }) | undefined;
}

/** Other tools use the ending `.hcl` too. A file of these names is Terragrunt's before any unit reads it. */
const USUAL_NAME = /\/(?:terragrunt|terragrunt\.stack|root|common|env|account|region)\.hcl$/;

export function placeAt(project: Project, path: string): Place | undefined {
  const { stacks } = project;
  const dir = project.rootDirsReaching(posix.dirname(path)).find((each) => stacks.unitAt(each)?.paths.includes(path));
  const [file, unit] = [project.file(path), dir === undefined ? undefined : stacks.unitAt(dir)];
  if (!file || !(unit || USUAL_NAME.test(path))) return undefined;
  const language = posix.basename(path) === STACK_FILE ? inStack : inUnit;
  return { project, file, language, unit: unit && dir !== undefined ? { ...unit, dir } : undefined };
}
