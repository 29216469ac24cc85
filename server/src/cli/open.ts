/** From the command line to a workspace. */

import { posix } from "node:path";
import { type Command, Option } from "commander";
import type { Targets } from "../analysis/check";
import { describeFailure, type Failure } from "../analysis/finding";
import { repositoryOf } from "../analysis/git-ignores";
import { Workspace } from "../analysis/workspace";
import { loadBundledGrammar } from "../host/bundle";
import { realDisk } from "../host/real-disk";
import { listed } from "../messages/listed";
import { say } from "../messages/say";
import type { Dialect } from "../module/files";
import { notChecked } from "../rules/file-rules";
import type { Root } from "../rules/rule";
import { isWithin } from "../text/paths";
import { baseNamed } from "./base";
import { complain, EXIT, endWith, existingPath, shownPath, UsageError } from "./terminal";

export interface AnalysisFlags {
  /** Set by a command, not by the user. */
  readonly inEveryEnvironment?: boolean;
  readonly dialect?: Dialect;
  readonly varFile?: readonly string[];
  readonly base?: string;
  readonly environment?: string | undefined;
}

export function withAnalysisFlags(command: Command): Command {
  return command
    .addOption(new Option("--dialect <name>", say("help.dialect")).choices(["terraform", "opentofu"]))
    .option("--var-file <file>", say("help.var-file"), collect)
    .option("--environment <name>", say("help.environment"));
}

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** The workspace spans the whole repository of each path, since a module's callers may be anywhere in it. */
export async function openWorkspace(
  typed: readonly string[],
  flags: AnalysisFlags,
): Promise<{ workspace: Workspace; targets: Targets }> {
  const paths = (typed.length > 0 ? typed : ["."]).map(existingPath);
  const varFiles = (flags.varFile ?? []).map(existingPath).map(({ path, isFolder }) => {
    if (!realDisk.realPath(path)) throw new UsageError(say("paths.dead-link", { path: shownPath(path) }));
    if (isFolder) throw new UsageError(say("paths.var-file-is-folder", { path: shownPath(path) }));
    return path;
  });
  const dirs = paths.map(({ path, isFolder }) => (isFolder ? path : posix.dirname(path)));
  await loadBundledGrammar();
  const workspace = new Workspace({
    disk: realDisk,
    base: flags.base === undefined ? undefined : baseNamed(flags.base, dirs),
    folders: [...new Set([...dirs, ...dirs.flatMap((dir) => repositoryOf(realDisk, dir) ?? [])])],
    options: {
      dialect: flags.dialect,
      varFiles: varFiles.length > 0 ? varFiles : undefined,
      environment: flags.environment,
      // An environment that is left out would count as unchanged.
      inEveryEnvironment: flags.inEveryEnvironment ?? flags.base !== undefined,
    },
    canChange: false,
    onFailure: tellFailure,
  });
  const folders = paths.flatMap(({ path, isFolder }) => (isFolder ? path : []));
  const files = paths.flatMap(({ path, isFolder }) => (isFolder ? [] : path));
  return { workspace, targets: { folders, files } };
}

export function tellFailure(failure: Failure): void {
  complain(describeFailure(failure, shownPath(failure.rootDir)));
  endWith(EXIT.trouble);
}

/** Fails where there is nothing to check, which would look like a clean result. Variable files count as Terraform. */
export function requireTerraformIn(workspace: Workspace, { folders, files }: Targets): void {
  const moduleDirs = [...workspace.moduleDirs(), ...workspace.terragruntFiles().map((path) => posix.dirname(path))];
  const isLinkedTo = (path: string): boolean => workspace.namesOf(path).length > 1;
  const empty = folders.find(
    (folder) => !moduleDirs.some((dir) => isWithin(folder, dir)) && !workspace.pathsIn(folder).some(isLinkedTo),
  );
  if (empty !== undefined) throw new UsageError(say("paths.no-terraform-below", { path: shownPath(empty) }));
  const other = files.find(
    (path) =>
      !/\.(?:tf|tofu|tfvars)(?:\.json)?$/.test(path) &&
      !workspace.terragruntFiles().includes(path) &&
      workspace.pathsIn(posix.dirname(path)).length === 0,
  );
  if (other !== undefined) throw new UsageError(say("paths.no-terraform-file", { path: shownPath(other) }));
}

/** A misspelt name would leave out every environment's findings, and look like a clean result. */
export function requireEnvironment({ stacks }: Workspace, rootDirs: readonly string[], name: string | undefined): void {
  const has = (dir: string): boolean =>
    stacks.isIn(dir, name ?? "") && (!!stacks.unitAt(dir) || stacks.environmentsOf(dir).length > 0);
  if (name === undefined || rootDirs.some(has)) return;
  const names = [...new Set(rootDirs.flatMap((dir) => stacks.environmentsOf(dir)))];
  throw new UsageError(
    names.length > 0
      ? say("environments.no-such", { name, names: listed(names, 8) })
      : say("environments.none", { name }),
  );
}

/** For the commands that take one root. Reports what could not be read, since the output will lack it. */
export async function openRoot(
  typed: string | undefined,
  flags: AnalysisFlags,
): Promise<{ workspace: Workspace; root: Root; dir: string }> {
  const { workspace, targets } = await openWorkspace(typed === undefined ? [] : [typed], flags);
  return rootIn(workspace, dirOf(targets), flags);
}

export function dirOf({ folders, files }: Targets): string {
  return folders[0] ?? posix.dirname(files[0] ?? "");
}

export function rootIn(
  workspace: Workspace,
  dir: string,
  { environment }: AnalysisFlags,
): { workspace: Workspace; root: Root; dir: string } {
  const root = workspace.rootAt(dir, environment);
  if (!root) throw new UsageError(say("paths.no-root", { path: shownPath(dir) }));
  requireEnvironment(workspace, [dir], environment);
  for (const { code, message, place } of [...workspace.settingsMistakesFor(dir), ...workspace.fileFindingsUnder(dir)]) {
    complain(message, place);
    if (code !== notChecked.code) endWith(EXIT.trouble);
  }
  return { workspace, root, dir };
}
