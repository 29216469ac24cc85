/** Which folders and files git ignores, from the `.gitignore` files on the way down to them. */
import { posix } from "node:path";
import ignore, { type Ignore } from "ignore";
import { ancestorsOf, isWithin } from "../text/paths";
import type { Files } from "./files";

export const GIT_IGNORE = ".gitignore";

/** The nearest first. */
export type GitIgnores = readonly { readonly dir: string; readonly patterns: Ignore }[];

export function withIgnoreFile(outer: GitIgnores, files: Files, dir: string, name: string = GIT_IGNORE): GitIgnores {
  const text = files.savedText(posix.join(dir, name));
  if (typeof text !== "string") return outer;
  return [{ dir, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) }, ...outer];
}

/** What the folders above say. A folder that was asked for by name is searched even if they ignore it. */
export function ignoresAbove(files: Files, folder: string): GitIgnores {
  const top = repositoryOf(files, folder);
  if (top === undefined) return [];
  const above = ancestorsOf(folder).filter((dir) => dir !== folder && isWithin(top, dir));
  const ignores = above.reduceRight(
    (outer, dir) => withIgnoreFile(outer, files, dir),
    withIgnoreFile([], files, top, ".git/info/exclude"),
  );
  return folder !== top && isIgnoredFolder(ignores, folder) ? [] : ignores;
}

export function isIgnoredFolder(ignores: GitIgnores, path: string): boolean {
  return isIgnoredBy(ignores, `${path}/`);
}

/** Whether git would ignore a file at this path. It need not exist. */
export function isIgnoredFile(files: Files, path: string): boolean {
  const above = foldersUpToTop(files, path).slice(1);
  const ignores = above.reduceRight((outer: GitIgnores, dir) => withIgnoreFile(outer, files, dir), []);
  return isIgnoredBy(ignores, path);
}

/** A line that ends in one file's name. A backend or an override declares nothing. */
const NAMED_FILE = /^(?![#!])(?:.*\/)?(?!backend|.*override\.tf)[\w.-]+\.tf(?:\.json)?(?=\s*$)/gm;

/**
 * The Terraform files that a `.gitignore` names for this very folder, and that are not there. A script usually writes them.
 * A bare name in a folder above stands for too many folders to tell.
 */
export function ignoredFilesMissingIn(files: Files, dir: string): string[] {
  return foldersUpToTop(files, dir)
    .flatMap((holder) => {
      const text = files.text(posix.join(holder, GIT_IGNORE));
      return (typeof text === "string" ? (text.match(NAMED_FILE) ?? []) : [])
        .filter((line) => holder === dir || (line.includes("/") && !line.startsWith("**")))
        .filter((line) =>
          ignore()
            .add(line)
            .ignores(posix.relative(holder, posix.join(dir, posix.basename(line)))),
        )
        .map((line) => posix.basename(line));
    })
    .filter((name) => !files.fileNamesIn(dir).includes(name));
}

/** From the path itself to the top of its repository. Outside one, only the path. */
export function foldersUpToTop(files: Files, path: string): string[] {
  const top = repositoryOf(files, path) ?? path;
  return ancestorsOf(path).filter((each) => isWithin(top, each));
}

function isIgnoredBy(ignores: GitIgnores, path: string): boolean {
  for (const { dir, patterns } of ignores) {
    const { ignored, unignored } = patterns.test(path.slice(dir.length).replace(/^\//, ""));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The top of the git repository that holds a folder. */
export function repositoryOf(files: Pick<Files, "realPath">, dir: string): string | undefined {
  return ancestorsOf(dir).find((each) => files.realPath(posix.join(each, ".git")) !== undefined);
}
