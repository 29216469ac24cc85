/** Which modules a `.tftest.hcl` file speaks of. */
import { posix } from "node:path";
import type { Module } from "../../../module/module";
import { localDirOf, sourceOf } from "../../../resolve/module-tree";
import { referencesOf } from "../../../resolve/references";
import type { Block } from "../../../syntax/ast";
import { attributeOf, blocksOf, stringOf } from "../../../syntax/query";
import type { SourceFile } from "../../../syntax/source-file";
import { ancestorsOf } from "../../../text/paths";
import type { Project } from "../../project";

/** The little that reading a test needs, so that findings can be had without a whole `Project`. */
export type Folders = Pick<Project, "moduleAt" | "pathsIn" | "realPath">;

export interface TestFile {
  readonly file: SourceFile;
  /** The module in whose folder `terraform test` is run. */
  readonly tested: Module;
  /** The file lies where `terraform test` looks by default, and can belong to no other module. */
  readonly isCertain: boolean;
  readonly runs: readonly Run[];
  /** Those of the runs, or the tested one where there is no run. */
  readonly modules: readonly Module[];
}

export interface Run {
  readonly name: string;
  readonly block: Block;
  /** Nothing where its `module` block names one that is out of sight. */
  readonly module: Module | undefined;
}

export function testFileOf(folders: Folders, file: SourceFile): TestFile | undefined {
  const dir = posix.dirname(file.path);
  const candidates = candidatesFor(folders, dir).flatMap((each) => folders.moduleAt(each) ?? []);
  const named = file.blocks.flatMap(referencesOf);
  const fitOf = ({ declarations }: Module): number => named.filter(({ address }) => declarations.has(address)).length;
  const [tested] = candidates.toSorted((a, b) => fitOf(b) - fitOf(a));
  if (!tested) return undefined;
  const runs = blocksOf(file, "run").map((block): Run => {
    const [other] = blocksOf(block, "module");
    const module = other ? moduleOfSource(folders, tested, stringOf(attributeOf(other, "source")?.value)) : tested;
    return { name: block.labels[0]?.name ?? "", block, module };
  });
  const modules = runs.length > 0 ? [...new Set(runs.flatMap(({ module }) => module ?? []))] : [tested];
  const isCertain = candidates.length === 1 && [tested.dir, posix.join(tested.dir, "tests")].includes(dir);
  return { file, tested, isCertain, runs, modules };
}

/** The folders from which `terraform test` may read the tests in this one, with or without `-test-directory`. */
export function candidatesFor(folders: Pick<Folders, "pathsIn">, dir: string): string[] {
  const isModule = (each: string): boolean => folders.pathsIn(each).length > 0;
  // Looking further up could leave the workspace.
  const near = ancestorsOf(dir)
    .filter((each) => each !== dir)
    .slice(0, 3);
  const testsDir = [dir, ...near].find((each) => /^tests?$/.test(posix.basename(each)));
  const above = near.filter((each) => !testsDir || each.length < testsDir.length).find(isModule);
  if (!isModule(dir))
    return [near.find(isModule), above]
      .filter((each, at, all) => all.indexOf(each) === at)
      .flatMap((each) => each ?? []);
  return testsDir && above ? [above, dir] : [dir];
}

/** The local module that a call in `module` names. */
export function calledBy(folders: Folders, module: Module, address: string): Module | undefined {
  const call = module.declarations.get(address);
  return call?.kind === "module" ? moduleOfSource(folders, module, sourceOf(call)) : undefined;
}

function moduleOfSource(folders: Folders, { dir }: Module, source: string | undefined): Module | undefined {
  const local = localDirOf(dir, source);
  const real = local && folders.realPath(local);
  return real && folders.pathsIn(real).length > 0 ? folders.moduleAt(real) : undefined;
}
