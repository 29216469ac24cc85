/** Finds a root's environments among the variable files around it. A file whose role is in doubt belongs to none. */

import { posix } from "node:path";
import { groupedBy } from "../text/groups";
import { commonAncestorOf, isWithin } from "../text/paths";
import { isStateKey } from "./backend-files";
import { type Environment, isCommonName, STAGE_NAMES, wordsOf } from "./environment";

export interface VarFileReader {
  /** What a file sets. */
  namesIn(path: string): readonly string[];
  isVariable(name: string): boolean;
}

/** What may be an environment: one file, or a folder with all of its files. */
interface Candidate {
  /** Without an ending. */
  readonly path: string;
  readonly files: readonly string[];
  readonly names: readonly string[];
}

const word = (words: string): RegExp => new RegExp(`(?:^|[^a-z])(?:${words})(?:[^a-z]|$)`, "i");
const STAGE = word(STAGE_NAMES.join("|"));
const NO_VALUES = word("backends?|examples?|samples?|templates?|secrets?|credentials|local|overrides?");
const NO_DEPLOYED_VALUES = word("backends?|examples?|samples?");
const TEST_FOLDER = /(?:^|\/)(?:tests?|examples?|fixtures|samples?|testdata)(?:\/|$)/;

/** `paths` are the variable files near the root that Terraform does not load by itself. */
export function environmentsAmong(rootDir: string, paths: readonly string[], reader: VarFileReader): Environment[] {
  const isInRoot = (path: string): boolean => isWithin(rootDir, path);
  const withValues = paths.filter(
    (path) => isInRoot(path) && !NO_VALUES.test(posix.relative(rootDir, path)) && !isBackendConfig(path, reader),
  );
  const own = withoutThoseOfOtherRoots(withValues, reader);
  const inRoot = alternativesAmong(candidatesIn(rootDir, own, reader), reader);
  if (inRoot.length > 1) return environmentsOf(inRoot, own);
  const away = paths.filter((path) => !isInRoot(path));
  const named = candidatesNamedAfter(rootDir, away, reader);
  return named.length > 1 ? environmentsOf(named, away) : [];
}

/** From folders outside the root that are taken to be meant for it. Most of what they set must be its variables. */
export function environmentsInFolders(
  dirs: readonly string[],
  paths: readonly string[],
  reader: VarFileReader,
): Environment[] {
  const [only = [], second] = dirs
    .map((dir) => {
      const isOwn = (path: string): boolean =>
        isWithin(dir, path) && !NO_VALUES.test(posix.relative(dir, path)) && !isBackendConfig(path, reader);
      const own = paths.filter(isOwn);
      const found = alternativesAmong(candidatesIn(dir, own, reader), reader);
      const fits = ({ names }: Candidate): boolean => names.filter(reader.isVariable).length * 2 >= names.length;
      return found.length > 1 && found.every(fits) ? environmentsOf(found, own) : [];
    })
    .filter(({ length }) => length > 0);
  return second ? [] : only;
}

/** A file in doubt that may well be passed together with those of an environment. */
export function isSideFileOf({ name, ownFiles }: Environment, all: readonly Environment[], path: string): boolean {
  const dir = posix.dirname(path);
  if (!ownFiles.some((own) => posix.dirname(own) === dir) || all.some(({ varFiles }) => varFiles.includes(path)))
    return false;
  const isNamed = dir.endsWith(`/${name}`) || wordsOf(stemOf(path)).includes(wordsOf(posix.basename(name)));
  return isNamed && !NO_DEPLOYED_VALUES.test(stemOf(path));
}

/** As in `prod` for `envs/prod.auto.tfvars`. */
export function stemOf(path: string): string {
  return posix.basename(path).replace(/(?:\.auto)?\.tfvars(?:\.json)?$/, "");
}

function isBackendConfig(path: string, { namesIn, isVariable }: VarFileReader): boolean {
  const names = namesIn(path);
  return names.some((name) => isStateKey(name) && !isVariable(name)) && names.filter(isVariable).length < 2;
}

/** With fewer, they may be slips or leftovers. */
const FEWEST_FOREIGN_NAMES = 3;

/** One folder may hold the files of several roots. Beside one that fits this root, one that half fits it is in doubt. */
function withoutThoseOfOtherRoots(paths: readonly string[], { namesIn, isVariable }: VarFileReader): readonly string[] {
  const foreignIn = (path: string): number => namesIn(path).filter((name) => !isVariable(name)).length;
  if (!paths.some((path) => !isCommon(path) && namesIn(path).length > 0 && foreignIn(path) === 0)) return paths;
  return paths.filter(
    (path) => isCommon(path) || foreignIn(path) < Math.max(FEWEST_FOREIGN_NAMES, namesIn(path).length / 2),
  );
}

function isCommon(path: string): boolean {
  return isCommonName(stemOf(path)) || isCommonName(posix.basename(posix.dirname(path)));
}

function candidateOf(path: string, files: readonly string[], reader: VarFileReader): Candidate {
  return { path, files, names: files.flatMap((file) => reader.namesIn(file)) };
}

function candidatesIn(rootDir: string, paths: readonly string[], reader: VarFileReader): Candidate[] {
  const isOwn = (path: string): boolean =>
    posix.dirname(path) === rootDir ? !isCommonName(stemOf(path)) : !isCommon(path);
  const byDir = groupedBy(paths.filter(isOwn), posix.dirname);
  return [...byDir]
    .flatMap(([dir, files]) => {
      const ofFiles = files
        .filter((file) => stemOf(file) !== "terraform")
        .map((file) => candidateOf(posix.join(dir, stemOf(file)), [file], reader));
      const siblings = alternativesAmong(ofFiles, reader);
      if (siblings.length > 1) return siblings;
      const isInnermost = ![...byDir.keys()].some((other) => other !== dir && isWithin(dir, other));
      return dir !== rootDir && isInnermost ? candidateOf(dir, files, reader) : [];
    })
    .filter(({ path }) => !TEST_FOLDER.test(posix.relative(rootDir, path).replace(/(?:^|\/)test$/, "")));
}

/** As in `variables/prod/network.tfvars`, for the root `network`. */
function candidatesNamedAfter(rootDir: string, paths: readonly string[], reader: VarFileReader): Candidate[] {
  const all = paths
    .filter((path) => stemOf(path) === posix.basename(rootDir) && !isCommon(path) && !isBackendConfig(path, reader))
    .map((path) => candidateOf(posix.dirname(path), [path], reader))
    .filter(({ path }) => !TEST_FOLDER.test(posix.relative(rootDir, posix.dirname(path))));
  const [siblings = [], others] = groupedBy(all, ({ path }) => posix.dirname(path)).values();
  const names = siblings.flatMap((each) => each.names);
  return !others && names.filter(reader.isVariable).length * 2 > names.length ? siblings : [];
}

/** Environments set the same variables. Files that each set others, such as `network` and `dns`, are loaded together. */
function alternativesAmong(all: readonly Candidate[], { isVariable }: VarFileReader): Candidate[] {
  const candidates = all.filter((each) => !all.some((other) => isAdditionTo(other, each)));
  const setters = groupedBy(
    candidates.flatMap((each) => [...new Set(each.names)].filter(isVariable).map((name) => ({ name, each }))),
    ({ name }) => name,
  );
  const sharing = [...setters.values()].filter(({ length }) => length > 1).map((some) => some.map(({ each }) => each));
  const related = new Set(sharing[0]);
  for (const each of related)
    for (const some of sharing) if (some.includes(each)) for (const other of some) related.add(other);
  if (sharing.some(([first]) => first && !related.has(first))) return [];
  const found = candidates.filter((each) => related.has(each) || STAGE.test(posix.basename(each.path)));
  return found.some(({ names }) => names.some(isVariable)) ? found : [];
}

/** As `prod-canary` may be loaded on top of `prod`. */
function isAdditionTo(whole: Candidate, { path, names }: Candidate): boolean {
  const [name, other] = [posix.basename(path), posix.basename(whole.path)];
  return name !== other && name.split(/[-_.]/).includes(other) && names.length * 2 <= whole.names.length;
}

function environmentsOf(candidates: readonly Candidate[], paths: readonly string[]): Environment[] {
  const top = commonAncestorOf(candidates.map(({ path }) => posix.dirname(path)));
  // A folder of common files stands beside the environments that it serves.
  const reachOf = (path: string): string =>
    isCommonName(stemOf(path)) ? posix.dirname(path) : posix.join(path, "../..");
  const common = paths
    .filter((path) => isCommon(path) && !candidates.some(({ files }) => files.includes(path)))
    .sort((a, b) => reachOf(a).length - reachOf(b).length);
  return candidates.map(({ path, files }) => {
    const below = common.filter((each) => isWithin(reachOf(each), files[0] as string));
    const isFolder = files.every((file) => isWithin(path, file));
    const ownFiles = [...below.filter((each) => isFolder && isWithin(path, each)), ...files];
    return { name: posix.relative(top, path), varFiles: [...below, ...files], ownFiles };
  });
}
