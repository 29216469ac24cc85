/** Several splits as one fix. */
import { addDependsOn } from "../../edits/insert";
import type { Module } from "../../module/module";
import { groupedBy } from "../../text/groups";
import { listed } from "../../text/words";
import type { Fix, Root } from "../rule";
import { editsOf, type Move, moveOf, type Target } from "./move";
import { Names } from "./naming";
import { Obstacle, orObstacle } from "./obstacle";
import { orderAfter } from "./order";

/** The fix, or a sentence that says what stands in its way. */
export function fixFor(root: Root, targets: readonly Target[]): Fix | string {
  const names = new Map<Module, Names>();
  const moves: Move[] = [];
  for (const target of targets) {
    const { module } = target.owners[0]?.use ?? root.graph.root;
    const free = names.get(module) ?? new Names(module);
    names.set(module, free);
    const move = orObstacle(() => moveOf(root, target, free));
    if (move instanceof Obstacle)
      return `The inline ${target.split.noun} of ${target.declaration.address} cannot be moved out, because ${move.message}.`;
    moves.push(move);
  }
  const order = orObstacle(() => orderAfter(root.graph, moves));
  if (order instanceof Obstacle) return `A split would not work: ${order.message}.`;

  const splits = [...new Set(moves.map(({ split }) => split))];
  const nouns = listed([...new Set(splits.map(({ noun }) => noun))]);
  const lost = order.lost.map(({ address }) => address);
  const warning = `The ${nouns} may now be created after ${listed(lost)}: check that this order works.`;
  return {
    title: (splits.length === 1 && splits[0]?.title) || `Split inline ${nouns} into separate resources`,
    review: [...new Set(splits.map(({ review }) => review)), ...(lost.length > 0 ? [warning] : [])].join(" "),
    basis: moves.some(({ hangsOnInputs }) => hangsOnInputs)
      ? moves.flatMap(({ blocks }) => blocks).join("\n")
      : undefined,
    edits: () => [
      ...[...groupedBy(moves, ({ declaration }) => declaration.block)].flatMap(([block, own]) => editsOf(block, own)),
      ...[...order.waits].flatMap(([{ block }, awaited]) =>
        addDependsOn(
          block,
          awaited.flatMap(({ addresses }) => addresses),
          `Needs the ${listed(awaited.map(({ split, declaration }) => `${split.noun} of ${declaration.address}`))} in place.`,
        ),
      ),
    ],
  };
}
