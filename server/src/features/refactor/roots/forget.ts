/** How the source lets go of what moves. */
import { commentLines } from "../../../edits/comments";
import { say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import type { Module } from "../../../module/module";
import { endpointOf } from "../../../resolve/address";
import type { Block } from "../../../syntax/ast";
import { attributeOf } from "../../../syntax/query";
import { fileIn, type Move } from "./context";

export function removedFileOf(move: Move): string {
  return fileIn(move, move.source.dir, "removed");
}

/** Terraform refuses an import into a block that is gone. */
export function importsOfMoved({ imports }: Module, moved: ReadonlySet<Declaration>): Block[] {
  const addresses = new Set([...moved].map(({ address }) => address));
  return imports.filter((block) => {
    const endpoint = endpointOf(attributeOf(block, "to")?.value);
    return addresses.has((endpoint?.calls[0] ?? endpoint?.resource)?.address ?? "");
  });
}

export function writeRemoved(move: Move, moved: Iterable<Declaration>): void {
  const blocks = [...moved].map(({ address }) => `removed {\nfrom = ${address}\n\nlifecycle {\ndestroy = false\n}\n}`);
  move.draft.append(removedFileOf(move), [commentLines(say("roots.comment.removed", move.names)).trimEnd(), ...blocks]);
}
