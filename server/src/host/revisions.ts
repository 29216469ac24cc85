/** From the name of a revision to a base. Each function throws a `GitFailure` that says what to do. */
import type { CommitBase } from "../analysis/base";
import { repositoryOf } from "../analysis/git-ignores";
import { type Message, say } from "../messages/say";
import { GitFailure, gitLine } from "./git";
import { realDisk } from "./real-disk";

const DEFAULT_BRANCHES = ["origin/HEAD", "origin/main", "origin/master", "main", "master"];

/** As in `git diff`, `main...` is where the branch left `main`. */
export function baseAtRevision(dir: string, name: string): CommitBase {
  const top = topOf(dir, name);
  const revision = name.replace(/\.\.\.(?:HEAD)?$/, "");
  const tip = commitNamed(top, revision);
  const commit = tip && revision !== name ? gitLine(top, ["merge-base", tip, "HEAD"]) : tip;
  if (commit) return { name, top, commit };
  const isShallow = gitLine(top, ["rev-parse", "--is-shallow-repository"]) === "true";
  if (tip) throw new GitFailure(say(isShallow ? "base.shallow" : "base.unrelated", { name: revision }));
  throw new GitFailure(whyUnknown(top, revision, isShallow));
}

function whyUnknown(top: string, name: string, isShallow: boolean): Message {
  if (!commitNamed(top, "HEAD")) return say("base.no-commit");
  if (commitNamed(top, `origin/${name}`)) return say("base.only-remote", { name });
  // A clone of one branch gets no other from a plain `git fetch`, even with `--unshallow`.
  const branch = /^origin\/([\w./-]+)$/.exec(name)?.[1];
  if (branch) return say("base.branch-not-fetched", { name, branch });
  return say(isShallow ? "base.shallow" : "base.unknown", { name });
}

/** Where the branch left the default branch, else `HEAD`. */
export function defaultBase(dir: string): CommitBase {
  const top = topOf(dir, "HEAD");
  const head = commitNamed(top, "HEAD");
  if (!head) throw new GitFailure(say("base.no-commit"));
  const branch = DEFAULT_BRANCHES.find((each) => commitNamed(top, each));
  const commit = branch && gitLine(top, ["merge-base", branch, "HEAD"]);
  if (!branch || !commit) return { name: "HEAD", top, commit: head };
  return { name: `${gitLine(top, ["rev-parse", "--abbrev-ref", branch]) || branch}...`, top, commit };
}

export function isRevision(dir: string, name: string): boolean {
  const top = repositoryOf(realDisk, dir);
  try {
    return top !== undefined && commitNamed(top, name) !== undefined;
  } catch {
    // Whoever names a folder needs no git.
    return false;
  }
}

function topOf(dir: string, name: string): string {
  const top = repositoryOf(realDisk, dir);
  if (top === undefined) throw new GitFailure(say("base.no-repository", { name }));
  return top;
}

function commitNamed(top: string, name: string): string | undefined {
  return gitLine(top, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`]);
}
