/** The Terraform files that a script brings together with a folder's own, before Terraform runs. */
import { posix } from "node:path";
import { declarationsOf } from "../module/declare";
import { isConfigurationFile, isOverrideFile } from "../module/files";
import type { CopiedFile } from "../module/module";
import { ANY_TEXT, fitsSpelling } from "../resolve/sources";
import { SourceFile } from "../syntax/source-file";
import { type CopyCommand, copyCommandsIn } from "./copy-commands";
import type { Files } from "./files";
import { pathsFitting } from "./fitting-paths";
import { foldersUpToTop, repositoryOf } from "./git-ignores";
import { shellScriptsAround } from "./scripts";

const MOST_DEEP = 2;
/** What tools copy with no script: the files below `from`, into each folder in `stacks`. Both start at the project. */
const COPIES_BY_TOOLS = [{ tool: "Terraspace", from: "config/terraform", stacks: "app/stacks" }];

/** One file, and the spelling of the folder that it is copied to. */
interface Copy {
  readonly path: string;
  readonly to: string;
}

/** Those that are copied into the folder, and those that lie where its own files are copied to. */
export function copiedFilesFor(files: Files, dir: string): CopiedFile[] {
  const top = repositoryOf(files, dir) ?? dir;
  const above = foldersUpToTop(files, dir);
  const found = new Map<string, string>();
  // The text does not tell where a command runs.
  for (const script of shellScriptsAround(files, dir))
    for (const command of copyCommandsIn(files.text(script)))
      for (const start of new Set([posix.dirname(script), ...above]))
        for (const path of joinedWith(files, dir, copiesBy(files, command, start, top)))
          if (!found.has(path)) found.set(path, posix.relative(top, script));
  const parent = posix.dirname(dir);
  for (const { tool, from, stacks } of COPIES_BY_TOOLS.filter((each) => parent.endsWith(`/${each.stacks}`)))
    for (const path of configurationIn(files, parent.slice(0, -stacks.length) + from, MOST_DEEP)) found.set(path, tool);
  return [...found].map(([path, script]) => ({
    file: posix.relative(top, path),
    script,
    addresses: addressesIn(files, path),
  }));
}

function joinedWith(files: Files, dir: string, copies: readonly Copy[]): string[] {
  const own = copies.filter(({ path }) => posix.dirname(path) === dir);
  if (own.length === 0)
    return copies.flatMap(({ path, to }) =>
      fitsSpelling(dir, to) && !(to.includes(ANY_TEXT) && clashesWith(files, dir, path)) ? path : [],
    );
  const targets = new Set(own.flatMap(({ to }) => (to === dir || to.includes(ANY_TEXT) ? [] : to)));
  return [...targets].flatMap((to) => configurationIn(files, to, MOST_DEEP));
}

/** It repeats a declaration of a file that it does not replace, so it is meant for another folder. */
function clashesWith(files: Files, dir: string, path: string): boolean {
  const isRival = (name: string): boolean =>
    isConfigurationFile(name) && !isOverrideFile(name) && name !== posix.basename(path);
  const copied = isOverrideFile(path) ? [] : addressesIn(files, path);
  return files
    .fileNamesIn(dir)
    .filter(isRival)
    .some((name) => addressesIn(files, posix.join(dir, name)).some((address) => copied.includes(address)));
}

function copiesBy(files: Files, { sources, target, isRecursive }: CopyCommand, start: string, top: string): Copy[] {
  const place = target.startsWith(ANY_TEXT) ? target : posix.resolve(start, target);
  const to = isConfigurationFile(posix.basename(place)) ? posix.dirname(place) : place.replace(/\/\.?$/, "");
  return sources.flatMap((source) =>
    matchesOf(files, source, start, top).flatMap((path): Copy | Copy[] => {
      if (isConfigurationFile(posix.basename(path))) return { path, to };
      const from = source.endsWith("/.") ? path : posix.dirname(path);
      return (isRecursive ? configurationIn(files, path, 0) : []).map((each) => ({
        path: each,
        to: posix.join(to, posix.relative(from, posix.dirname(each))),
      }));
    }),
  );
}

/** Variables at the start of a path stand for `start`. None where that leaves no name of a file or folder. */
function matchesOf(files: Files, spelling: string, start: string, top: string): string[] {
  const parts = spelling.split("/").filter((part) => part !== "");
  const written = parts.slice(parts.findIndex((part) => part !== ANY_TEXT));
  if (spelling.startsWith("/") || written.every((part) => part === ANY_TEXT || part.startsWith("."))) return [];
  // `*.tf` alone would match in every folder that is tried.
  if (written.length === 1 && written[0]?.startsWith(ANY_TEXT)) return [];
  return pathsFitting(files, start, written, top);
}

function configurationIn(files: Files, dir: string, depth: number): string[] {
  return files.entriesIn(dir).flatMap(({ name, isFolder, isLink }) => {
    const path = posix.join(dir, name);
    if (!isFolder) return isConfigurationFile(name) ? path : [];
    const isSearched = depth < MOST_DEEP && !isLink && !name.startsWith(".") && name !== "node_modules";
    return isSearched ? configurationIn(files, path, depth + 1) : [];
  });
}

function addressesIn(files: Files, path: string): readonly string[] {
  const file = files.parsedWithoutKeeping(path);
  const blocks = file instanceof SourceFile ? file.blocks : [];
  return blocks.flatMap((block) => declarationsOf(block).map(({ address }) => address));
}
