/** Edits to blocks that a variable's default switches off. They change nothing here, but may where a pipeline sets the variable. */
import type { Node } from "../graph/graph";
import { readByRepeater } from "../graph/repeaters";
import { listed } from "../messages/listed";
import { say } from "../messages/say";
import { callersOf } from "../resolve/module-tree";
import { groupedBy } from "../text/groups";
import type { Compared, UnseenChange, Version } from "./change";
import { comparisonOf } from "./compare";
import type { Comparison } from "./comparison";
import { isSameArgument } from "./edits";
import { blockPathOf, callSetting, isStateful } from "./node-paths";
import { movesIn, passesThrough, removalsIn } from "./statements";
import { argumentNamesOf } from "./written";

export function switchedOffEdits(root: Compared): UnseenChange[] {
  const [comparison, base] = [comparisonOf(root), root.base];
  if (!comparison || !base) return [];
  const { planned, edits } = comparison;
  // An edit to a call's input counts as an edit to the variable of its module.
  const blocks = edits.edited().flatMap((node) => (isStateful(node) ? node : (callSetting(planned.graph, node) ?? [])));
  const edited = [...new Set(blocks)].flatMap((node) => {
    const before = edits.inBase(node);
    return before && hasOtherArguments(before, node) && planned.instancesOf(node).length === 0 ? { before, node } : [];
  });
  const gone = edits.gone().flatMap((before) => (isTakenCareOf(comparison, before) ? [] : { before, node: before }));
  return [edited, gone].flatMap((blocks) => notesOn(comparison, base, blocks));
}

/** One for each variable. `node` is `before` for a block that is gone. */
function notesOn(
  comparison: Comparison,
  base: Version,
  blocks: readonly { before: Node; node: Node }[],
): UnseenChange[] {
  const switchedOff = blocks.filter(({ before }) => comparison.deployed.instancesOf(before).length === 0);
  return [...groupedBy(switchedOff, ({ before }) => switchOf(comparison, base, before))].flatMap(([variable, all]) => {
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

/** The nearest variable of the root without whose default the `count` or `for_each` that has no instances might have some. */
function switchOf({ deployed }: Comparison, { plan }: Version, node: Node): Node | undefined {
  const calls = callersOf(node.use).flatMap(({ use, address }) => deployed.graph.nodeAt(use, address) ?? []);
  const repeated = [node, ...calls].find(({ use }) => deployed.modulesOf(use).length > 0);
  if (!repeated) return undefined;
  const { use, declaration } = repeated;
  const empty = plan.search(use, (module) => module.expansionOf(declaration).members?.length === 0 || undefined);
  // These also hold the defaults that switch the calls around it on.
  const defaults = empty?.certainty().defaults ?? [];
  return readByRepeater(repeated).find((each) => defaults.includes(each.declaration));
}
