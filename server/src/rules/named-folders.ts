/** The folders around some code whose names tell what it is for. */
import { posix } from "node:path";
import { ancestorsOf } from "../text/paths";
import type { Root } from "./rule";

/** `test` and `testing` alone are left out, since they often name an environment. */
export const UNUSED_FOLDER =
  /\/(?:tests|test\/(?:examples|setup)|fixtures|testdata|[._]?archived?|(?:[^/]*[._-])?(?:deprecated|obsolete))$/i;
export const EXAMPLE_FOLDER = /\/examples?$/i;
/** A folder above the project, such as `~/archive`, says nothing about the code. */
const SIGNS_OF_PROJECT = [".git/HEAD", ".git", ".gitignore", "README.md"];

export function foldersAround({ dir, plan }: Root, pattern: RegExp): string[] {
  return foldersInProject(dir, pattern, (path) => plan.inputs.readFile(path) !== undefined);
}

export function foldersInProject(dir: string, pattern: RegExp, exists: (path: string) => boolean): string[] {
  const isProject = (above: string): boolean => SIGNS_OF_PROJECT.some((name) => exists(posix.join(above, name)));
  return ancestorsOf(dir).filter((each) => pattern.test(each) && ancestorsOf(posix.dirname(each)).some(isProject));
}
