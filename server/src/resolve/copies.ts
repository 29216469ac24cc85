/** Finds a remote module among the copies that are on this machine already. Nothing is downloaded. */

import { resolveFrom } from "../text/paths";
import { bareSource, recordsIn } from "./downloaded";
import { namesOneVersion, partsOf } from "./git-sources";

export interface Copy {
  /** Without what its long form adds. */
  readonly source: string;
  readonly version: string | undefined;
  readonly dir: string;
}

/** Of the remote modules in the `modules.json` of one root. */
export function copiesIn(manifest: string, rootDir: string): Copy[] {
  return recordsIn(manifest).flatMap(({ Source, Version, Dir }) => {
    if (typeof Source !== "string" || typeof Dir !== "string" || /^(?:\.|$)/.test(Source)) return [];
    return {
      source: bareSource(Source),
      version: typeof Version === "string" ? Version : undefined,
      dir: resolveFrom(rootDir, Dir),
    };
  });
}

/**
 * Only a call that names one version can use another root's copy. For a range, a branch or no `ref`, its own `init` might
 * fetch a newer one. Terragrunt writes a registry's version into the source.
 */
export function copyAmong(
  copies: readonly Copy[],
  written: string,
  constraint: string | undefined,
): string | undefined {
  const [, ofRegistry, inQuery] = /^tfr:\/\/\/?(.*)\?version=([^&]*)$/.exec(written) ?? [];
  const source = bareSource(ofRegistry ?? written);
  const version = exactVersionIn(inQuery ?? constraint);
  if (version === undefined && !namesOneVersion(partsOf(written).query.get("ref") ?? "")) return undefined;
  const fits = (copy: Copy): boolean =>
    copy.source === source || (version !== undefined && copy.source.endsWith(`/${source}`));
  return copies.find((copy) => copy.version === version && fits(copy))?.dir;
}

/** Nothing for a range. */
export function exactVersionIn(constraint: string | undefined): string | undefined {
  return /^\s*=?\s*v?(\d+\.\d+\.\d+[\w.+-]*)\s*$/.exec(constraint ?? "")?.[1];
}

/** By the setting `moduleSources`. A key without a `ref` stands for every one, and what follows `//` is looked for inside. */
export function mappedFolderOf(
  source: string,
  folders: readonly (readonly [source: string, dir: string])[],
): string | undefined {
  const pathAndQuery = (text: string): string[] =>
    text.split("?", 2).map((part, at) => (at === 0 ? bareSource(part) : part));
  const [path = "", query] = pathAndQuery(source);
  for (const [key, dir] of folders) {
    const [start = "", wanted = query] = pathAndQuery(key);
    const inner = source.split("?")[0]?.slice(-(path.length - start.length)) ?? "";
    if (wanted !== query || !`${path}/`.startsWith(`${start}/`)) continue;
    return path === start ? dir : resolveFrom(dir, `./${inner}`);
  }
  return undefined;
}
