/** What `terraform init` recorded in `modules.json`. A record of something other than the call now asks for is ignored. */

import { parse } from "jsonc-parser";
import type { Declaration } from "../module/declaration";
import { attributeOf, stringOf } from "../syntax/query";
import { sourceOf } from "./module-tree";
import { meets } from "./versions";

interface Download {
  readonly Key?: unknown;
  readonly Source?: unknown;
  readonly Version?: unknown;
  readonly Dir?: unknown;
}

export function recordsIn(manifest: string): Download[] {
  const listed: unknown = parse(manifest)?.Modules;
  return Array.isArray(listed) ? listed.filter(Boolean) : [];
}

/** Its folders are relative to the root module. */
export class Downloads {
  private readonly byKey: ReadonlyMap<unknown, Download>;

  constructor(manifest: string) {
    this.byKey = new Map(recordsIn(manifest).map((each) => [each.Key, each]));
  }

  dirOf(key: string, call: Declaration): string | undefined {
    return dirFitting(this.byKey.get(key) ?? {}, call);
  }

  /**
   * For a call that was renamed or moved: what was fetched under a key that this version of the text does not have. The
   * copy of a call that is still there may be older than what `init` would fetch for a new one.
   */
  dirLeftFor(key: string, call: Declaration, isGone: (key: string) => boolean): string | undefined {
    if (this.byKey.has(key) || !sourceOf(call)) return undefined;
    for (const each of this.byKey.values()) {
      const dir = typeof each.Source === "string" ? dirFitting(each, call) : undefined;
      if (dir !== undefined && typeof each.Key === "string" && isGone(each.Key)) return dir;
    }
    return undefined;
  }
}

function dirFitting({ Source, Version, Dir }: Download, call: Declaration): string | undefined {
  if (typeof Dir !== "string") return undefined;
  const source = sourceOf(call);
  if (source && typeof Source === "string" && !bareSource(Source).endsWith(bareSource(source))) return undefined;
  const wanted = versionOf(call);
  if (wanted && typeof Version === "string" && !meets(Version, wanted)) return undefined;
  return Dir.replaceAll("\\", "/");
}

export function versionOf(call: Declaration): string | undefined {
  return stringOf(attributeOf(call.block, "version")?.value);
}

/** `init` records a source in its long form, with the getter, scheme and host that the call may leave out. */
export function bareSource(source: string): string {
  return source
    .toLowerCase()
    .replace(/^(?:\w+::)?(?:\w+:\/\/)?(?:git@)?/, "")
    .replace(/\.git\b/, "")
    .replace(/[:/]+/g, "/");
}
