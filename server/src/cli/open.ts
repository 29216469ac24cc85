/** From the command line to a workspace. */

import { posix } from "node:path";
import { type Command, Option } from "commander";
import type { Targets } from "../analysis/check";
import { describeFailure } from "../analysis/finding";
import { repositoryOf } from "../analysis/git-ignores";
import { Workspace } from "../analysis/workspace";
import { loadBundledGrammar } from "../host/bundle";
import { realDisk } from "../host/real-disk";
import type { Dialect } from "../module/files";
import { notChecked } from "../rules/file-rules";
import type { Root } from "../rules/rule";
import { isWithin } from "../text/paths";
import { baseNamed } from "./base";
import { complain, EXIT, endWith, existingPath, shownPath, UsageError } from "./terminal";

export interface AnalysisFlags {
  readonly dialect?: Dialect;
  readonly varFile?: readonly string[];
  readonly base?: string;
}

export function withAnalysisFlags(command: Command): Command {
  return command
    .addOption(new Option("--dialect <name>", "whose rules apply").choices(["terraform", "opentofu"]))
    .option("--var-file <file>", "a variable file to load; may be repeated", collect);
}

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** The callers of a module are looked for in all of its repository, whichever part of it is asked about. */
export async function openWorkspace(
  typed: readonly string[],
  flags: AnalysisFlags,
): Promise<{ workspace: Workspace; targets: Targets }> {
  const paths = (typed.length > 0 ? typed : ["."]).map(existingPath);
  const varFiles = (flags.varFile ?? []).map(existingPath).map(({ path, isFolder }) => {
    if (!realDisk.realPath(path)) throw new UsageError(`"${shownPath(path)}" is a link to a file that does not exist.`);
    if (isFolder) throw new UsageError(`--var-file takes a file, and "${shownPath(path)}" is a folder.`);
    return path;
  });
  const dirs = paths.map(({ path, isFolder }) => (isFolder ? path : posix.dirname(path)));
  await loadBundledGrammar();
  const workspace = new Workspace({
    disk: realDisk,
    base: flags.base === undefined ? undefined : baseNamed(flags.base, dirs),
    folders: [...new Set([...dirs, ...dirs.flatMap((dir) => repositoryOf(realDisk, dir) ?? [])])],
    options: { dialect: flags.dialect, varFiles: varFiles.length > 0 ? varFiles : undefined },
    canChange: false,
    onFailure(failure) {
      complain(describeFailure(failure, shownPath(failure.rootDir)));
      endWith(EXIT.trouble);
    },
  });
  const folders = paths.flatMap(({ path, isFolder }) => (isFolder ? path : []));
  const files = paths.flatMap(({ path, isFolder }) => (isFolder ? [] : path));
  return { workspace, targets: { folders, files } };
}

/** A check of nothing must not pass for a clean one. A hook may name variable files alone, and they are checked. */
export function requireTerraformIn(workspace: Workspace, { folders, files }: Targets): void {
  const moduleDirs = workspace.moduleDirs();
  const isLinkedTo = (path: string): boolean => workspace.namesOf(path).length > 1;
  const empty = folders.find(
    (folder) => !moduleDirs.some((dir) => isWithin(folder, dir)) && !workspace.pathsIn(folder).some(isLinkedTo),
  );
  if (empty !== undefined)
    throw new UsageError(
      `There is no Terraform file in or below "${shownPath(empty)}", so nothing was checked. Name a folder that holds .tf files which git does not ignore.`,
    );
  const other = files.find(
    (path) => !/\.(?:tf|tofu|tfvars)(?:\.json)?$/.test(path) && workspace.pathsIn(posix.dirname(path)).length === 0,
  );
  if (other !== undefined)
    throw new UsageError(`"${shownPath(other)}" is no Terraform file and lies in no module, so nothing was checked.`);
}

/** For the commands that take one root. What could not be read is told, since it leaves the result short. */
export async function openRoot(
  typed: string | undefined,
  flags: AnalysisFlags,
): Promise<{ workspace: Workspace; root: Root; dir: string }> {
  const { workspace, targets } = await openWorkspace(typed === undefined ? [] : [typed], flags);
  const dir = targets.folders[0] ?? posix.dirname(targets.files[0] ?? "");
  const root = workspace.rootAt(dir);
  if (!root) throw new UsageError(`"${shownPath(dir)}" holds no Terraform files. Name the folder of one root module.`);
  for (const { code, message, place } of [...workspace.settingsMistakesFor(dir), ...workspace.fileFindingsUnder(dir)]) {
    complain(`${shownPath(place.path)}:${place.range.start.line + 1}: ${message}`);
    if (code !== notChecked.code) endWith(EXIT.trouble);
  }
  return { workspace, root, dir };
}
