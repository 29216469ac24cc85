/** Refactorings that need no finding: moving a resource's inline blocks into resources of their own. */

import { posix } from "node:path";
import { bundledCatalog } from "../catalog/catalog";
import { type Message, say } from "../messages/say";
import type { FixTitle } from "../rules/fix-title";
import type { Root } from "../rules/rule";
import { type SplitOffer, splitsOf } from "../rules/splits/index";
import type { Block } from "../syntax/ast";
import type { FileChange } from "../text/edit";
import type { Position } from "../text/lines";
import type { Project } from "./project";
import { heredocWithOtherLineEnds } from "./refactor/line-ends";

interface Refused {
  readonly whyNot: Message;
}

/** Offering one builds no edit. `plan` does, and may still refuse. */
export type Refactoring = FixTitle &
  ({ readonly review: Message | undefined; plan(): { readonly changes: FileChange[] } | Refused } | Refused);

/** For the resource at a position in a file. */
export function refactoringsAt(project: Project, path: string, position: Position): Refactoring[] {
  const file = project.file(path);
  const block = file?.blockAt(file.lines.offsetAt(position));
  if (!block || !hasSplits(block) || !project.isEditable(path)) return [];

  project.reparseEditedComments();
  const dir = posix.dirname(path);
  const [root] = project.rootsReaching(dir);
  return (root ? offersIn(root, block) : []).map(({ id, title, result }): Refactoring => {
    if (typeof result === "string") return { id, title, whyNot: result };
    // An edit that depends on the module's inputs is offered only if every calling root leads to the same edit.
    for (const other of result.basis === undefined ? [] : project.rootsReaching(dir)) {
      const theirs = offersIn(other, block).find((offer) => offer.id === id)?.result;
      if (typeof theirs === "string") return { id, title, whyNot: theirs };
      if (theirs && theirs.basis !== result.basis) return { id, title, whyNot: say("split.callers-differ") };
    }
    const plan = (): { changes: FileChange[] } | Refused => {
      const changes = project.changesOf(result.edits(), { format: true });
      const whyNot = heredocWithOtherLineEnds(project, changes, [path]);
      return whyNot ? { whyNot } : { changes };
    };
    return { id, title, review: result.review, plan };
  });
}

function hasSplits({ type, labels }: Block): boolean {
  return type === "resource" && bundledCatalog.rowsFor("split", labels[0]?.name ?? "").length > 0;
}

function offersIn(root: Root, { labels, source }: Block): SplitOffer[] {
  const owner = root.graph
    .resourcesOfType(labels[0]?.name ?? "")
    .find(({ declaration }) => declaration.name === labels[1]?.name && declaration.block.source.path === source.path);
  return owner ? splitsOf(root, owner) : [];
}
