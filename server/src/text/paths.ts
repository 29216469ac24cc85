/** Paths are absolute, with `/` and without one at the end. On Windows they start with the drive, as in `c:/`. */
import { posix } from "node:path";

export function isWithin(dir: string, path: string): boolean {
  return path.startsWith(dir) && (path.length === dir.length || path[dir.length] === "/" || dir.endsWith("/"));
}

/** The path itself, then each folder above it. */
export function ancestorsOf(path: string): string[] {
  const ancestors = [path];
  for (const each of ancestors) {
    const parent = posix.dirname(each);
    if (parent !== each && parent !== ".") ancestors.push(parent);
  }
  return ancestors;
}

/** The innermost folder that holds all of the paths. */
export function commonAncestorOf(paths: readonly string[]): string {
  return ancestorsOf(paths[0] ?? "/").find((dir) => paths.every((path) => isWithin(dir, path))) ?? "/";
}

/** Where a path that need not exist yet would really lie. `realPath` gives nothing for one that does not exist. */
export function throughLinks(files: { realPath(path: string): string | undefined }, path: string): string {
  for (const each of ancestorsOf(path)) {
    const real = files.realPath(each);
    if (real !== undefined) return posix.join(real, path.slice(each.length));
  }
  return path;
}

export function resolveFrom(dir: string, path: string): string {
  const slashed = path.replaceAll("\\", "/");
  return posix.join(/^(?:[a-z]:)?\//i.test(slashed) ? "" : dir, slashed, ".").replace(/(?<=.)\/$/, "");
}

/** The path from `top`, or the folder's own name where it is `top`. */
export function nameBelow(top: string, dir: string): string {
  return posix.relative(top, dir) || posix.basename(dir);
}
