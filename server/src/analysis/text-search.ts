/** What a search of one file's text finds. Every file of the workspace is read once for it, and none is parsed. */
import { posix } from "node:path";
import { localDirOf } from "../resolve/module-tree";
import type { Text } from "./saved-files";

/** One pass finds the places, and the next three patterns are tried only there. */
const SOURCE = /source"?\s*[=:]/g;
const LOCAL_SOURCE = /source"?\s*[=:]\s*"(\.\.?(?:[/\\][^"\n]*)?)"/y;
/** It also finds the `source` argument of some resources, which `isInCall` tells apart. */
const COMPUTED_SOURCE = /\bsource\s*=\s*(?:[^"\s]|"[^"\n]*\$\{)/y;
/** The folder after `//` in the address of a repository. A registry's address has no `git` before its first slash. */
const FETCHED_FOLDER = /source"?\s*[=:]\s*"(?:git|bitbucket|hg::)[^"\n]*[^":]\/\/([^"?\n]*[^"?\n/])/y;
const WORDS = /terraform_remote_state|tfe_outputs|working_directory|terraform(?<=\bterraform)"?\s*[{:]/g;
const BACKEND = /\b(?:backend\s+"?\w+"?|cloud)\s*\{|"(?:backend|cloud)"\s*:/;

/** Each may be wrong where it says yes, never where it says no. */
export interface Hints {
  readonly localDirs: readonly string[];
  readonly fetchedFolders: readonly string[];
  readonly hasComputedCall: boolean;
  readonly hasBackend: boolean;
  readonly readsStacks: boolean;
  readonly declaresWorkspaces: boolean;
}

/** Its folder has to be looked at before an output is renamed. Nothing else could be learnt from it. */
const OF_UNREADABLE: Hints = {
  localDirs: [],
  fetchedFolders: [],
  hasComputedCall: false,
  hasBackend: false,
  readsStacks: true,
  declaresWorkspaces: false,
};

/** Nothing where the search finds none of them. */
export function hintsIn(text: Text, path: string): Hints | undefined {
  if (typeof text !== "string") return text && OF_UNREADABLE;
  const starts = Array.from(text.matchAll(SOURCE), ({ index }) => index);
  const matchesOf = (pattern: RegExp): RegExpExecArray[] =>
    starts
      .map((start) => {
        pattern.lastIndex = start;
        return pattern.exec(text);
      })
      .filter((match) => match !== null);
  const localDirs = localDirsOf(
    path,
    matchesOf(LOCAL_SOURCE).map((match) => match[1]),
  );
  const fetchedFolders = matchesOf(FETCHED_FOLDER).map((match) => structuredClone(match[1] ?? ""));
  const words: readonly string[] = text.match(WORDS) ?? [];
  const flags = {
    hasComputedCall: matchesOf(COMPUTED_SOURCE).some(({ index }) => isInCall(text, index)),
    hasBackend: words.some((word) => /[{:]$/.test(word)) && BACKEND.test(text),
    readsStacks: words.includes("terraform_remote_state") || words.includes("tfe_outputs"),
    declaresWorkspaces: words.includes("working_directory"),
  };
  return localDirs.length + fetchedFolders.length > 0 || Object.values(flags).includes(true)
    ? { localDirs, fetchedFolders, ...flags }
    : undefined;
}

export function localDirsOf(path: string, sources: readonly (string | undefined)[]): string[] {
  // A slice would keep the whole text alive.
  return [...new Set(sources)].flatMap((source) => structuredClone(localDirOf(posix.dirname(path), source)) ?? []);
}

function isInCall(text: string, offset: number): boolean {
  const block = text.slice(text.lastIndexOf("\nmodule ", offset) + 1, offset);
  return /^\s*module\s/.test(block) && !block.includes("\n}");
}
