/** The scripts, pipelines and Terragrunt files that set a root's variable by its name, where no edit follows it. */
import { posix } from "node:path";
import type { Project } from "../project";

/** The stacks that run one module mostly share their scripts. */
const MOST_STACKS_SEARCHED = 8;

/** By a `TF_VAR_` variable or a `-var` flag. */
export function filePassing(project: Project, dir: string, name: string): string | undefined {
  return scriptMatching(project, dir, new RegExp(`${inEnvironment(name)}|-var[ =]+["']?${name}=`));
}

/** Terraform ignores a `TF_VAR_` variable that names nothing, so one may be set for other roots and wait for this name. */
export function fileExporting(project: Project, dir: string, name: string): string | undefined {
  const pattern = new RegExp(inEnvironment(name));
  const { stacks } = project;
  const unitFile = stacks
    .runningAsRoot(dir)
    .flatMap((each) => stacks.unitAt(each)?.paths ?? [])
    .find((path) => pattern.test(project.text(path) ?? ""));
  return unitFile === undefined ? scriptMatching(project, dir, pattern) : posix.relative(dir, unitFile);
}

function inEnvironment(name: string): string {
  return String.raw`TF_VAR_${name}(?![\w-])`;
}

function scriptMatching(project: Project, dir: string, pattern: RegExp): string | undefined {
  return project.stacks
    .runningAsRoot(dir)
    .slice(0, MOST_STACKS_SEARCHED)
    .map((each) => project.rootAt(each)?.graph.root.module.folder.scriptMatching(pattern))
    .find((each) => each !== undefined);
}
