/** Every fix that breaks a loop, the preferred one first, or else what the user can do. */
import { removeDependsOnEntries } from "../../edits/remove";
import type { Edge } from "../../graph/graph";
import { type Message, say } from "../../messages/say";
import { isJson, textOf } from "../../text/span";
import { titledFor } from "../fix-title";
import { repairsForLoop } from "../repairs/index";
import type { Fix, Root } from "../rule";
import { splitsForLoop } from "../splits/index";

const MOST_ENTRIES = 3;

export interface WaysOut {
  readonly fixes: readonly Fix[];
  readonly advice?: Message | undefined;
}

/**
 * `cycleEdges` holds all the edges of some loops that share blocks, or the self-references of one node. `loop` holds the
 * edges that the finding shows.
 */
export function waysOutOf(root: Root, cycleEdges: readonly Edge[], loop: readonly Edge[]): WaysOut {
  const splits = splitsForLoop(root, cycleEdges);
  const repairs = repairsForLoop(root, cycleEdges, loop);
  const removals = loop.filter(isRemovableEntry).slice(0, MOST_ENTRIES).map(removalOf);
  const fixes = [...splits.fixes, ...repairs.fixes, ...removals];
  const [first] = fixes;
  const offered = first && say("cycle.fix-offered", { title: first.title });
  return { fixes, advice: offered ?? splits.whyNot ?? repairs.advice };
}

function isRemovableEntry({ kind, from, span }: Edge): boolean {
  return kind === "depends-on" && !from.use.downloaded && !from.declaration.block.broken && !isJson(span);
}

function removalOf({ from: { declaration }, span }: Edge): Fix {
  return {
    ...titledFor(textOf(span), "fix.remove-depends-on", { entries: textOf(span) }),
    review: say("cycle.review-removal", { address: declaration.address, entry: textOf(span) }),
    edits: () => removeDependsOnEntries(declaration.block, [span]),
  };
}
