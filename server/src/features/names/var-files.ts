/** Whose variables a `.tfvars` file sets. Nothing in the file says so, so its place has to. */
import { ancestorsOf } from "../../text/paths";
import type { Project } from "../project";

/** The nearest module at or above the file. */
export function ownerOfVarFile(project: Project, path: string): string | undefined {
  const dirs = new Set(project.moduleDirs());
  return ancestorsOf(path).find((dir) => dirs.has(dir));
}

/** Those that lie with the module, and for a root also those that lie with no module. */
export function varFilesMeantFor(project: Project, dir: string): { path: string; isOwn: boolean }[] {
  const isRoot = project.callersOf(dir).length === 0;
  return project.varFilesOf(dir).flatMap((path) => {
    const owner = ownerOfVarFile(project, path);
    return owner === dir || (isRoot && owner === undefined) ? { path, isOwn: owner === dir } : [];
  });
}
