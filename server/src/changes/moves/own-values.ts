/** Whether a move is right only for the inputs at hand, so that another caller or environment may need another. */
import type { Node } from "../../graph/graph";
import { readByRepeater } from "../../graph/repeaters";
import { repetitionOf } from "../../module/declaration";
import { textOf } from "../../text/span";
import { isUnseenKeys, type Path } from "../address";
import type { Version } from "../change";
import { declarationAt, type End, usesAlong } from "./addresses";

const SWITCH = /^1$|\?\s*(?:1\s*:\s*0|0\s*:\s*1)\s*\)?$/;

/** Only the keys from `depth` on count, since a block in a module names no others. */
export function namesOwnValues(before: Version, after: Version, from: End, to: End, depth: number): boolean {
  return (
    hasOwnKey(before, from.path, depth) ||
    hasOwnKey(after, to.path, depth) ||
    hasAlternative(before, after, from.path, to.path)
  );
}

/** The first instance of a `count` is the same for all, unless its index picks what it is. */
function hasOwnKey(version: Version, path: Path, depth: number): boolean {
  return path.some(({ key }, at) => {
    if (at < depth || key === undefined || isUnseenKeys(key)) return false;
    if (key !== 0) return true;
    const declaration = declarationAt(version, path.slice(0, at + 1));
    const count = declaration && repetitionOf(declaration)?.value;
    return !!count && !SWITCH.test(textOf(count)) && textOf(declaration.block).includes("count.index");
  });
}

/** A new block beside the target is switched off here, by an input that did not decide about the old block. */
function hasAlternative(before: Version, after: Version, from: Path, to: Path): boolean {
  const old = new Set(nodesAlong(before, from).flatMap((node) => readByRepeater(node).map(({ address }) => address)));
  for (const node of nodesAlong(after, to)) {
    const switches = readByRepeater(node).filter(({ kind, address }) => kind === "variable" && !old.has(address));
    if (switches.length === 0) continue;
    const { use, declaration } = node;
    const deployed = before.graph.uses.find(({ module }) => module.dir === use.module.dir)?.module.declarations;
    const isOneOfSeveral = use.module.declarations
      .ofKind(declaration.kind)
      .filter(({ type, address }) => type === declaration.type && address !== declaration.address)
      .flatMap(({ address }) => (deployed?.has(address) ? [] : (after.graph.nodeAt(use, address) ?? [])))
      .some(
        (each) => readByRepeater(each).some((read) => switches.includes(read)) && !after.plan.mayHaveInstances(each),
      );
    if (isOneOfSeveral) return true;
  }
  return false;
}

function nodesAlong(version: Version, path: Path): Node[] {
  return usesAlong(version, path).flatMap((use, at) => version.graph.nodeAt(use, path[at]?.name ?? "") ?? []);
}
