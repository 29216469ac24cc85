/** Edits to blocks that a variable's default switches off. They change nothing here, but may where a pipeline sets the variable. */
import type { Node } from "../graph/graph";
import { readByRepeater } from "../graph/repeaters";
import { listed } from "../messages/listed";
import { say } from "../messages/say";
import { callersOf } from "../resolve/module-tree";
import { attributeOf } from "../syntax/query";
import { groupedBy } from "../text/groups";
import type { UnseenChange } from "./change";
import type { Comparison } from "./comparison";
import { isSameArgument } from "./edits";
import { blockPathOf, isStateful } from "./node-paths";
import { movesIn, passesThrough, removalsIn } from "./statements";
import { argumentNamesOf } from "./written";

export function switchedOffEdits(comparison: Comparison): UnseenChange[] {
  const { planned, edits } = comparison;
  const edited = edits.edited().flatMap((node) => {
    const before = isStateful(node) ? edits.inBase(node) : undefined;
    return before && hasOtherArguments(before, node) && planned.instancesOf(node).length === 0 ? { before, node } : [];
  });
  const gone = edits.gone().flatMap((before) => (isTakenCareOf(comparison, before) ? [] : { before, node: before }));
  return [...notesOn(comparison, edited), ...notesOn(comparison, gone)];
}

/** One for each variable. `node` is `before` for a block that is gone. */
function notesOn(comparison: Comparison, blocks: readonly { before: Node; node: Node }[]): UnseenChange[] {
  const switchedOff = blocks.filter(({ before }) => comparison.deployed.instancesOf(before).length === 0);
  return [...groupedBy(switchedOff, ({ before }) => switchOf(comparison, before))].flatMap(([variable, all]) => {
    const [first] = all;
    if (!variable || !first) return [];
    const { address, use, declaration } = first.node;
    const inBase = first.node === first.before;
    const message = say(inBase ? "unseen.switched-off-gone" : "unseen.switched-off", {
      blocks: listed(all.map(({ node }) => node.address)),
      count: all.length,
      variable: variable.address,
    });
    return { address, use, inBase, span: declaration.block.header, message, isSwitchedOff: true };
  });
}

function hasOtherArguments({ declaration: { block: ours } }: Node, { declaration: { block: theirs } }: Node): boolean {
  return [...argumentNamesOf(ours), ...argumentNamesOf(theirs)].some((name) => !isSameArgument(ours, theirs, name));
}

function isTakenCareOf({ planned: { graph } }: Comparison, gone: Node): boolean {
  return [...movesIn(graph), ...removalsIn(graph)].some((each) => passesThrough(blockPathOf(gone), each, each.from));
}

/** The nearest variable of the root that has a default, among those that the `count` or `for_each` with no instances reads. */
function switchOf({ deployed }: Comparison, node: Node): Node | undefined {
  const calls = callersOf(node.use).flatMap(({ use, address }) => deployed.graph.nodeAt(use, address) ?? []);
  const repeated = [node, ...calls].find(({ use }) => deployed.modulesOf(use).length > 0);
  return (repeated ? readByRepeater(repeated) : []).find(
    ({ kind, use, declaration }) => kind === "variable" && !use.caller && attributeOf(declaration.block, "default"),
  );
}
