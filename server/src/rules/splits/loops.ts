/** Which splits break a loop. */
import { bundledCatalog } from "../../catalog/catalog";
import type { Edge, Graph } from "../../graph/graph";
import { fromRow, type Message, say, sentences } from "../../messages/say";
import { groupedBy } from "../../text/groups";
import type { Fix, Root } from "../rule";
import { fixFor } from "./fix";
import { GraphAfter, isMovedBy } from "./graph-after";
import { leadsUnder } from "./keys-around";
import { type Target, targetOf } from "./move";

/** With more candidates than this, looking for the smallest set that breaks the loop would delay the editor. */
const MOST_TO_MINIMISE = 24;

/**
 * `edges` are those of some loops that share blocks, or the self-references of one node. Each fix leaves no loop among
 * them. Without a fix, `whyNot` may say why there is none, and what to do.
 */
export function splitsForLoop(root: Root, edges: readonly Edge[]): { fixes: Fix[]; whyNot?: Message } {
  const nodes = new Set(edges.map(({ from }) => from));
  const breaks = (targets: readonly Target[]): boolean =>
    nodes.size === 1
      ? edges.every((edge) => targets.some((target) => isMovedBy(target, edge)))
      : !new GraphAfter(targets).hasLoopAmong(nodes);

  const choices = choicesFor(root.graph, edges);
  const bySplit = [...groupedBy(choices, ([target]) => target?.split).values()];
  const alone = bySplit.filter((each) => breaks(each.flat()));
  const ways = alone.length > 0 ? alone : choices.length > 0 && breaks(choices.flat()) ? [choices] : [];
  const results = ways.map((way) => fixFor(root, fewest(way, breaks)));
  const fixes = results.filter((result) => typeof result !== "string");
  if (fixes.length > 0) return { fixes };

  const [first] = choices.flat();
  const remains = first && say("split.leaves-loop", { noun: first.split.noun, address: first.declaration.address });
  const whyNot = results.find((result) => typeof result === "string") ?? wayOutOf(edges) ?? remains;
  return whyNot ? { fixes, whyNot } : { fixes };
}

/** The splits that could help, in groups that must be applied together. The preferred groups come first. */
function choicesFor(graph: Graph, edges: readonly Edge[]): Target[][] {
  const byOwner = groupedBy(
    edges.filter(({ from }) => from.kind === "resource"),
    ({ from }) => from.declaration,
  );
  return bundledCatalog.allRows("split").flatMap((split) => {
    const found = [...byOwner.values()].flatMap((own) => {
      const from = own[0]?.from;
      const target = from && split.types.includes(from.type) ? targetOf(graph, from, split) : undefined;
      return target?.items.length ? [{ target, isOnLoop: own.some((edge) => isMovedBy(target, edge)) }] : [];
    });
    const onLoop = found.filter(({ isOnLoop }) => isOnLoop).map(({ target }) => [target]);
    if (!split.splitsEveryOwner || onLoop.length === 0) return onLoop;
    const all = found.map(({ target }) => target);
    const editable = all.filter(({ owners }) => owners.every(({ use }) => !use.downloaded));
    return [editable.length > 0 ? editable : all];
  });
}

function fewest(choices: readonly Target[][], breaks: (targets: readonly Target[]) => boolean): Target[] {
  if (choices.length > MOST_TO_MINIMISE) return choices.flat();
  const needed = choices.reduceRight((kept, choice) => {
    const others = kept.filter((each) => each !== choice);
    return breaks(others.flat()) ? others : kept;
  }, choices);
  return needed.flat();
}

function wayOutOf(edges: readonly Edge[]): Message | undefined {
  for (const { types, argument, under, wayOut } of bundledCatalog.allRows("unsplittable")) {
    const edge = edges
      .filter(({ from }) => from.kind === "resource" && types.includes(from.type))
      .find((each) => each.reference?.path[0] === argument && (!under || leadsUnder(each, edges, under)));
    if (edge) return sentences(say("split.no-standalone", { argument, address: edge.from.address }), fromRow(wayOut));
  }
  return undefined;
}
