/** The module that blocks are extracted into, and whether it may take them. */
import { posix } from "node:path";
import { say } from "../../../messages/say";
import { type Declaration, expanderOf } from "../../../module/declaration";
import type { Module } from "../../../module/module";
import { localDirOf, sourceOf } from "../../../resolve/module-tree";
import { isName } from "../../../syntax/tokens";
import { isWithin, resolveFrom } from "../../../text/paths";
import { calledDirOf } from "../../names/mentions";
import { Refusal } from "../../names/refusal";
import { unitAddingCallOf } from "../../names/unit-texts";
import type { Project } from "../../project";
import { type Border, checkEditable, wholeModuleAt } from "../border";

export interface Wish {
  /** Of the call. */
  readonly name: string;
  /** For a new module. It counts from the module that the blocks leave. */
  readonly folder?: string | undefined;
}

export interface Destination {
  /** Of the call, as in `module.app`. */
  readonly address: string;
  readonly dir: string;
  readonly existing: { readonly call: Declaration; readonly module: Module } | undefined;
}

export function destinationOf(project: Project, { module, moving }: Border, { name, folder }: Wish): Destination {
  if (!isName(name)) throw new Refusal(say("rename.invalid-name", { name }));
  const address = `module.${name}`;
  const call = module.declarations.get(address);
  if (!call || moving.includes(call)) {
    const dir = resolveFrom(module.dir, folder ?? `modules/${name}`);
    if (call) throw new Refusal(say("extract.into-itself", { address }));
    if (project.pathsIn(dir).length > 0)
      throw new Refusal(say("extract.folder-taken", { folder: posix.relative(module.dir, dir) || "." }));
    return { address, dir, existing: undefined };
  }
  const dir = localModuleDirOf(project, module, call);
  if (folder !== undefined && project.realPath(resolveFrom(module.dir, folder)) !== dir)
    throw new Refusal(say("extract.other-folder", { address, folder: posix.relative(module.dir, dir) }));
  const repetition = expanderOf(call);
  if (repetition) throw new Refusal(say("extract.repeated-call", { address, argument: repetition.name }));
  const other = otherUserOf(project, module, call, dir);
  if (other !== undefined) throw new Refusal(say("extract.shared-module", { address, other }));
  return { address, dir, existing: { call, module: wholeModuleAt(project, dir) } };
}

export function localModuleDirOf(project: Project, module: Module, call: Declaration): string {
  checkEditable(project, call.overrides[0]?.nameSpan ?? call.nameSpan);
  const written = localDirOf(module.dir, sourceOf(call));
  if (written === undefined) throw new Refusal(say("modules.not-local", { address: call.address }));
  const dir = project.realPath(written);
  if (dir === undefined || dir === module.dir || !project.moduleAt(dir))
    throw new Refusal(say("modules.no-module", { address: call.address, source: sourceOf(call) ?? "" }));
  return dir;
}

/** Another call or a folder that uses, or may use, the module in `dir`. */
export function otherUserOf(project: Project, caller: Module, call: Declaration, dir: string): string | undefined {
  const sibling = caller.calls.find((each) => each !== call && calledDirOf(project, caller, each) === dir);
  if (sibling) return sibling.address;
  const [folder] = [
    ...project.callersOf(dir).filter((each) => each !== caller.dir),
    ...project.computedCallersOf(dir),
    ...project.fetchersOf(dir),
    ...project.stacks.runningAsRoot(dir).filter((each) => each !== dir),
  ];
  const user = folder ?? unitAddingCallOf(project, dir);
  if (user !== undefined) return posix.relative(caller.dir, user) || ".";
  const test = project.testFilesOf(caller.dir).find((path) => callsFolder(project.text(path) ?? "", caller.dir, dir));
  if (test !== undefined) return posix.relative(caller.dir, test);
  // Nothing outside the workspace is searched for callers.
  const isUnsearched = !isWithin(caller.dir, dir) && !project.moduleDirs().includes(dir);
  // A module that is called from inside its own folder is a library with an example, and exists for others.
  const isLibrary = isWithin(dir, caller.dir);
  return isUnsearched || isLibrary || project.stacks.mayRunOutOfSight(dir)
    ? say("modules.user-out-of-sight")
    : undefined;
}

function callsFolder(test: string, from: string, dir: string): boolean {
  return [...test.matchAll(/source"?\s*[=:]\s*"([^"]+)"/g)].some(([, source]) => localDirOf(from, source) === dir);
}
