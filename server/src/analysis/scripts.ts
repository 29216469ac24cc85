/** The scripts and pipelines that may run Terraform in a folder: those in it and above it, up to the top of its repository. */

import { posix } from "node:path";
import type { TargetedCommand } from "../module/module";
import { targetsIn } from "../rules/advice/first-steps";
import type { Files } from "./files";
import { foldersUpToTop, repositoryOf } from "./git-ignores";
import type { Text } from "./saved-files";

const SCRIPT = /^(?:(?:GNU)?makefile|justfile|Jenkinsfile|package\.json|deno\.jsonc?|.*\.(?:sh|bash|mk))$/i;
const PIPELINE = /^(?:\.gitlab-ci|Taskfile|.*pipelines?|buildspec.*|cloudbuild.*)\.ya?ml$/i;
/** These may run Terraform or set up its environment, but hold no lines for a shell. */
const OTHER_SET_UP =
  /\.(?:py|ps1|env|envrc)$|^\.env\.|^\.?mise\.toml$|^Rakefile$|^(?:atlantis|(?:docker-)?compose)\.ya?ml$/;
const SCRIPT_FOLDER =
  /^(?:scripts?|bin|\.?ci|tools|build|make|mk|automation|\.github|\.circleci|\.buildkite|pipelines?)$/;
const MOST_DEEP = 2;
const MOST_SCRIPTS = 400;

export function shellScriptsAround(files: Files, dir: string): string[] {
  return scriptsAround(files, dir, (name) => SCRIPT.test(name));
}

/** The nearest one in which a line that is no comment fits, by its path from the top of the repository. */
export function scriptMatching(files: Files, dir: string, pattern: RegExp): string | undefined {
  const found = scriptsAround(files, dir, setsUp).find((path) => {
    const text = files.text(path);
    return typeof text === "string" && pattern.test(withoutComments(text));
  });
  return found && fromTop(files, dir, found);
}

/** The nearest first, without those that destroy. */
export function targetedCommandsAround(files: Files, dir: string): TargetedCommand[] {
  return scriptsAround(files, dir, setsUp).flatMap((path) =>
    files.summary(path, targetsByCommand).map((targets) => ({ file: fromTop(files, dir, path), targets })),
  );
}

/** For each command, which may go on over several lines. */
function targetsByCommand(text: Text): readonly (readonly string[])[] {
  if (typeof text !== "string" || !text.includes("-target")) return [];
  return withoutComments(text)
    .split(/(?<!\\\r?)\n/)
    .filter((command) => !command.includes("destroy"))
    .map(targetsIn)
    .filter((targets) => targets.length > 0);
}

function setsUp(name: string): boolean {
  return SCRIPT.test(name) || OTHER_SET_UP.test(name);
}

function withoutComments(text: string): string {
  return text.replace(/^[ \t]*#.*$/gm, "");
}

function fromTop(files: Files, dir: string, path: string): string {
  return posix.relative(repositoryOf(files, dir) ?? dir, path);
}

/** `depth` counts from a folder above the module, so anything deeper than 0 lies in a folder of scripts. */
function isScriptByPlace(name: string, depth: number): boolean {
  return depth === 0 ? PIPELINE.test(name) : /\.ya?ml$/.test(name) || (depth === 1 && !name.includes("."));
}

function scriptsAround(files: Files, dir: string, isScript: (name: string) => boolean): string[] {
  const scriptsIn = (folder: string, depth: number): string[] =>
    files.entriesIn(folder).flatMap(({ name, isFolder, isLink }) => {
      const path = posix.join(folder, name);
      if (!isFolder) return isScript(name) || isScriptByPlace(name, depth) ? path : [];
      const isSearched = depth === 0 ? SCRIPT_FOLDER.test(name) : depth <= MOST_DEEP && name !== "node_modules";
      return isSearched && !isLink ? scriptsIn(path, depth + 1) : [];
    });
  return foldersUpToTop(files, dir)
    .flatMap((each) => scriptsIn(each, 0))
    .slice(0, MOST_SCRIPTS);
}
