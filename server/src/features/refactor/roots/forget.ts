/** How the source lets go of what moves. */
import { posix } from "node:path";
import { commentLines } from "../../../edits/comments";
import { say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import type { Module } from "../../../module/module";
import { endpointOf } from "../../../resolve/address";
import type { Block } from "../../../syntax/ast";
import { attributeOf } from "../../../syntax/query";
import type { Move } from "./context";

export const REMOVED_FILE = "removed.tf";

/** Terraform refuses an import into a block that is gone. */
export function importsOfMoved({ imports }: Module, moved: ReadonlySet<Declaration>): Block[] {
  const addresses = new Set([...moved].map(({ address }) => address));
  return imports.filter((block) => {
    const endpoint = endpointOf(attributeOf(block, "to")?.value);
    return addresses.has((endpoint?.calls[0] ?? endpoint?.resource)?.address ?? "");
  });
}

export function writeRemoved({ draft, source, names }: Move, moved: Iterable<Declaration>): void {
  const blocks = [...moved].map(({ address }) => `removed {\nfrom = ${address}\n\nlifecycle {\ndestroy = false\n}\n}`);
  draft.append(posix.join(source.dir, REMOVED_FILE), [
    commentLines(say("roots.comment.removed", names)).trimEnd(),
    ...blocks,
  ]);
}
