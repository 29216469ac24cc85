/** The files that a root's functions may read: those inside the workspace or its repository. */
import { posix } from "node:path";
import { Memo } from "../query/memo";
import { AS_DATA } from "../query/query";
import type { UnitFiles } from "../stacks/terragrunt/files";
import { parseTemplate } from "../syntax/parse";
import { SourceFile } from "../syntax/source-file";
import { isWithin } from "../text/paths";
import type { Files } from "./files";
import { repositoryOf } from "./git-ignores";

const MAX_LISTED = 20_000;

/** `onRead` hears of each path that is asked for. */
export function dataFilesFor(
  files: Files,
  folders: readonly string[],
  dir: string,
  onRead?: (path: string) => void,
): UnitFiles {
  const bounds = new Memo(
    () => {
      const holders = folders.filter((folder) => isWithin(folder, dir));
      const own = holders.length > 0 ? holders : [dir];
      return [...folders, ...own, ...own.flatMap((each) => repositoryOf(files, each) ?? [])];
    },
    { ...AS_DATA, isEager: true },
  );
  const isInBounds = (path: string): boolean => bounds.get().some((each) => isWithin(each, path));
  const inBounds = (path: string): string | undefined => {
    onRead?.(path);
    const real = files.realPath(path);
    return real !== undefined && isInBounds(real) ? real : undefined;
  };
  return {
    isInBounds,
    exists: (path) => inBounds(path) !== undefined,
    get repositoryDir() {
      return repositoryOf(files, dir);
    },
    parsed(path) {
      const file = inBounds(path) === undefined ? undefined : files.parsed(path);
      return file instanceof SourceFile ? file : undefined;
    },
    readFile(path) {
      const real = inBounds(path);
      const text = real === undefined ? undefined : files.text(real);
      return typeof text === "string" ? text : undefined;
    },
    listFiles(path) {
      const real = inBounds(path);
      return real === undefined ? undefined : filesBelow(files, real);
    },
    parseTemplate,
  };
}

/** Nothing where the listing might be incomplete: a linked folder is not entered. */
function filesBelow(files: Files, top: string): string[] | undefined {
  const found: string[] = [];
  const prefixes = [""];
  for (const prefix of prefixes) {
    const entries = files.listing(posix.join(top, prefix, ".").replace(/(?<=.)\/$/, ""));
    if (!Array.isArray(entries) || found.length + prefixes.length > MAX_LISTED) return undefined;
    for (const { name, isFolder, isLink } of entries) {
      if (isFolder && isLink) return undefined;
      if (isFolder) prefixes.push(`${prefix}${name}/`);
      else found.push(prefix + name);
    }
  }
  return found.sort();
}
