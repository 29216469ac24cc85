/** A call asks for other releases than in the base, and one copy of its module is read for both. */
import type { Node } from "../graph/graph";
import { say } from "../messages/say";
import { exactVersionIn } from "../resolve/copies";
import { versionOf } from "../resolve/downloaded";
import { partsOf } from "../resolve/git-sources";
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

function releasesOf({ declaration }: Node): string | undefined {
  const constraint = versionOf(declaration);
  const ref = partsOf(sourceOf(declaration) ?? "").query.get("ref");
  return ref ?? exactVersionIn(constraint) ?? constraint?.replace(/\s/g, "");
}

function copyOf({ use, declaration }: Node): string | undefined {
  return use.child(declaration.name)?.module.dir;
}
