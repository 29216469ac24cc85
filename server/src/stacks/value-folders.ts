/** The folders outside a root whose variable files are meant for it, as far as paths tell. */
import { posix } from "node:path";
import { ancestorsOf, isWithin } from "../text/paths";

export interface ValueFolder {
  readonly dir: string;
  /** No other root is near enough to load its files. */
  readonly isOnlyForRoot: boolean;
}

const HOLDS_VALUES = /^(?:envs?|environments?|vars|tfvars|variables|configs?)$/;

/** Of the variable files that lie with no module: the folders above them whose names say that they hold values. */
export function foldersAbove(paths: readonly string[]): string[] {
  const dirs = new Set([...new Set(paths.map((path) => posix.dirname(path)))].flatMap(ancestorsOf));
  return [...dirs].filter((dir) => [dir, posix.dirname(dir)].some((each) => HOLDS_VALUES.test(posix.basename(each))));
}

/**
 * `environments` serves the root `terraform` beside it, if there is no other. `environments/network` serves the only
 * root of that name, as `components/network`. `dirs` are from `foldersAbove`.
 */
export function valueFoldersOf(
  rootDir: string,
  dirs: readonly string[],
  rootDirs: () => readonly string[],
): ValueFolder[] {
  const isOnly = (top: string, isRival: (dir: string) => boolean): boolean =>
    !rootDirs().some((dir) => dir !== rootDir && isWithin(top, dir) && isRival(dir));
  const [name, parent] = [posix.basename(rootDir), posix.dirname(rootDir)];
  return dirs.flatMap((dir): ValueFolder | [] => {
    const [own, above] = [posix.basename(dir), posix.dirname(dir)];
    if (isWithin(dir, rootDir)) return [];
    if (above === parent && HOLDS_VALUES.test(own))
      return isOnly(parent, () => true) ? { dir, isOnlyForRoot: true } : [];
    const top = posix.dirname(above);
    const isNamedAfter =
      own === name && HOLDS_VALUES.test(posix.basename(above)) && [parent, posix.dirname(parent)].includes(top);
    return isNamedAfter && isOnly(top, (other) => posix.basename(other) === name) ? { dir, isOnlyForRoot: false } : [];
  });
}
