/** How the source lets go of what moves. */
import { commentLines, commentTextIn } from "../../../edits/comments";
import { say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import type { Module } from "../../../module/module";
import { endpointOf } from "../../../resolve/address";
import type { Block } from "../../../syntax/ast";
import { attributeOf } from "../../../syntax/query";
import type { Edit } from "../../../text/edit";
import { groupedBy } from "../../../text/groups";
import { spanIn } from "../../../text/span";
import type { Project } from "../../project";
import { inFile, stretchesOf } from "../block-text";
import { fileIn, type Move } from "./context";

export function removedFileOf(move: Move): string {
  return fileIn(move, move.source.dir, "removed");
}

/** The user's own imports of what moves, which have to go: Terraform refuses an import into a block that is gone. */
export function importsOfMoved({ imports }: Module, moved: ReadonlySet<Declaration>): Map<Block, Declaration> {
  const byAddress = new Map([...moved].map((each) => [each.address, each]));
  return new Map(
    imports.flatMap((block) => {
      const endpoint = endpointOf(attributeOf(block, "to")?.value);
      const target = byAddress.get((endpoint?.calls[0] ?? endpoint?.resource)?.address ?? "");
      return target ? [[block, target] as const] : [];
    }),
  );
}

/** The comments that leave with those imports, to stand above the blocks that they were for. */
export function commentsOfImports(project: Project, imports: ReadonlyMap<Block, Declaration>): Edit[] {
  const comments = [...groupedBy([...imports], ([{ source }]) => source.path)].flatMap(([path, own]) => {
    const file = project.file(path);
    if (!file) return [];
    return stretchesOf(
      file,
      own.map(([block]) => block),
    ).flatMap((stretch) => {
      const [, target] = own.find(([block]) => inFile(file, block).end > stretch.start) ?? own.at(-1) ?? [];
      return target ? { target, text: commentTextIn(stretch) } : [];
    });
  });
  return [...groupedBy(comments, ({ target }) => target)].map(([{ block }, own]) => ({
    span: spanIn(block.source, block.start),
    text: own.map(({ text }) => text).join(""),
  }));
}

export function writeRemoved(move: Move, moved: Iterable<Declaration>): void {
  const blocks = [...moved].map(({ address }) => `removed {\nfrom = ${address}\n\nlifecycle {\ndestroy = false\n}\n}`);
  move.draft.append(removedFileOf(move), [commentLines(say("roots.comment.removed", move.names)).trimEnd(), ...blocks]);
}
