/** One copy of a module is read for both versions, where `init` may fetch another release than the deployed one. */
import type { Graph, Node } from "../graph/graph";
import { say } from "../messages/say";
import type { Declaration } from "../module/declaration";
import { exactVersionIn } from "../resolve/copies";
import { versionOf } from "../resolve/downloaded";
import { namesOneVersion, partsOf } from "../resolve/git-sources";
import { fetchedTopOf } from "../resolve/installed";
import { localDirOfCall, sourceOf } from "../resolve/module-tree";
import { attributeOf } from "../syntax/query";
import { causeAt } from "./chain";
import type { UnseenChange } from "./change";

/** As when `>= 4.0` becomes `>= 5.0`: after `init -upgrade` the copy fits the base too, and is not what was deployed. */
export function notesOnSharedCopy(before: Node, node: Node): UnseenChange[] {
  const { address, declaration } = node;
  if (before.declaration === declaration || declaration.block.broken || localDirOfCall(declaration)) return [];
  if (releasesOf(before) === releasesOf(node) || copyOf(before) !== copyOf(node)) return [];
  const name = versionOf(before.declaration) === versionOf(declaration) ? "source" : "version";
  const message = say("unseen.shared-copy", { address, name });
  return [{ ...causeAt(node, message, attributeOf(declaration.block, name)), address }];
}

/** `init` fetches a renamed call anew, at the newest release that it allows. */
export function notesOnRenamedCopy(base: Graph, node: Node): UnseenChange[] {
  const { address, declaration, use } = node;
  const dir = use.downloaded || localDirOfCall(declaration) ? undefined : copyOf(node);
  if (dir === undefined || fetchedTopOf(dir) === undefined) return [];
  if (exactVersionIn(versionOf(declaration)) || namesOneVersion(refOf(declaration) ?? "")) return [];
  if (!base.uses.some(({ module }) => module.dir === dir)) return [];
  const span = attributeOf(declaration.block, "version") ?? attributeOf(declaration.block, "source");
  return [{ ...causeAt(node, say("unseen.renamed-copy", { address }), span), address }];
}

function releasesOf({ declaration }: Node): string | undefined {
  const constraint = versionOf(declaration);
  return refOf(declaration) ?? exactVersionIn(constraint) ?? constraint?.replace(/\s/g, "");
}

function refOf(call: Declaration): string | null {
  return partsOf(sourceOf(call) ?? "").query.get("ref");
}

function copyOf({ use, declaration }: Node): string | undefined {
  return use.child(declaration.name)?.module.dir;
}
