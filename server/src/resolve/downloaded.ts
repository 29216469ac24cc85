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

/** Gives the folder of a call, relative to the root module. */
export function downloadsIn(manifest: string): (key: string, call: Declaration) => string | undefined {
  const downloads = new Map(recordsIn(manifest).map((each) => [each.Key, each]));
  return (key, call) => {
    const { Source, Version, Dir } = downloads.get(key) ?? {};
    if (typeof Dir !== "string") return undefined;
    const source = sourceOf(call);
    if (source && typeof Source === "string" && !bareSource(Source).endsWith(bareSource(source))) return undefined;
    const wanted = stringOf(attributeOf(call.block, "version")?.value);
    if (wanted && typeof Version === "string" && !meets(Version, wanted)) return undefined;
    return Dir.replaceAll("\\", "/");
  };
}

/** `init` records a source in its long form, with the getter, scheme and host that the call may leave out. */
export function bareSource(source: string): string {
  return source
    .toLowerCase()
    .replace(/^(?:\w+::)?(?:\w+:\/\/)?(?:git@)?/, "")
    .replace(/\.git\b/, "")
    .replace(/[:/]+/g, "/");
}
