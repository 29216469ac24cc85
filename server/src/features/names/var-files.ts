/** Whose variables a `.tfvars` file sets. Nothing in the file says so, so its place has to. */
import { posix } from "node:path";
import { stemOf } from "../../stacks/file-environments";
import { ancestorsOf } from "../../text/paths";
import type { Project } from "../project";

/** The nearest module at or above the file, or else that of the first stack that loads it. */
export function ownerOfVarFile(project: Project, path: string): string | undefined {
  return (
    moduleAbove(project, path) ?? loadersOf(project, path).flatMap((dir) => project.stacks.moduleDirOf(dir) ?? [])[0]
  );
}

function moduleAbove(project: Project, path: string): string | undefined {
  const dirs = new Set(project.moduleDirs());
  return ancestorsOf(path).find((dir) => dirs.has(dir));
}

function loadersOf(project: Project, path: string): string[] {
  const loads = (dir: string): boolean =>
    project.varFilesOf(dir).loaded.includes(path) || stemOf(path) === posix.basename(dir);
  return project.rootDirsReaching(posix.dirname(path)).filter(loads);
}

/**
 * The variable files that may set a variable: those of its module, and for a root also those that it loads and those
 * in folders above it whose own module declares no such variable.
 */
export function varFilesMeantFor(project: Project, dir: string, address: string): string[] {
  const isRoot = project.stacks.runningAsRoot(dir).length > 0;
  const { loaded, near } = project.varFilesOf(dir);
  const isMeant = (path: string): boolean => {
    const owner = ownerOfVarFile(project, path);
    return owner === dir || (isRoot && !(owner && project.moduleAt(owner)?.declarations.has(address)));
  };
  return [...new Set([...(isRoot ? loaded : []), ...near.filter(isMeant)])];
}
