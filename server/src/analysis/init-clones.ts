/**
 * `terraform init` clones a git source whole, and so most of a registry's modules. Such a clone also holds the releases
 * that it did not check out: the deployed one after an upgrade, and often the new one before it.
 */
import { type Copy, exactVersionIn } from "../resolve/copies";
import { bareSource } from "../resolve/downloaded";
import { gitSourceOf, namesOneVersion, partsOf } from "../resolve/git-sources";
import { fetchedTopOf } from "../resolve/installed";
import type { ModuleQuestion } from "./disk";
import type { Files } from "./files";
import { headOf, remotesOf } from "./git-settings";

export function questionsToInitClones(
  files: Files,
  copies: readonly Copy[],
  source: string,
  constraint: string | undefined,
): ModuleQuestion[] {
  const [git, version] = [gitSourceOf(source), exactVersionIn(constraint)];
  const { address, folder } = partsOf(source);
  // A registry takes a tag with or without the `v` for a version.
  const refs = git ? [git.ref ?? ""].filter(namesOneVersion) : version ? [`v${version}`, version] : [];
  if (refs.length === 0 || folder === undefined) return [];
  return copies.flatMap((copy) => {
    const top = fetchedTopOf(copy.dir);
    if (top === undefined) return [];
    const isOfSource = git
      ? remotesOf(files, top).some(({ repository }) => repository === git.repository)
      : isOfRegistry(copy, top, address);
    const fetched = isOfSource && headOf(files, top);
    return fetched ? refs.map((ref) => ({ top, ref, folder, fetched, release: git ? undefined : copy.version })) : [];
  });
}

/** Not where the registry leads to a folder inside the repository, which may be another in another version. */
function isOfRegistry({ source, version, dir }: Copy, top: string, address: string): boolean {
  const named = bareSource(address + dir.slice(top.length));
  return (
    version !== undefined &&
    [named, `registry.terraform.io/${named}`, `registry.opentofu.org/${named}`].includes(source)
  );
}
