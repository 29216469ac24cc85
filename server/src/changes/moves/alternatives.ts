/** One block that gives way to several, of which an input picks one. No single `moved` block suits every value. */
import type { Node } from "../../graph/graph";
import { readByRepeater } from "../../graph/repeaters";
import type { Path } from "../address";
import type { Version } from "../change";
import { usesAlong } from "./addresses";

/** A new block beside the target that is switched off here, by an input that did not decide about the old block. */
export function alternativeTo(before: Version, after: Version, from: Path, to: Path): Node | undefined {
  const old = new Set(nodesAlong(before, from).flatMap((node) => readByRepeater(node).map(({ address }) => address)));
  for (const node of nodesAlong(after, to)) {
    const switches = readByRepeater(node).filter(({ kind, address }) => kind === "variable" && !old.has(address));
    if (switches.length === 0) continue;
    const { use, declaration } = node;
    const deployed = before.graph.uses.find(({ module }) => module.dir === use.module.dir)?.module.declarations;
    const other = use.module.declarations
      .ofKind(declaration.kind)
      .filter(({ type, address }) => type === declaration.type && address !== declaration.address)
      .flatMap(({ address }) => (deployed?.has(address) ? [] : (after.graph.nodeAt(use, address) ?? [])))
      .find(
        (each) => readByRepeater(each).some((read) => switches.includes(read)) && !after.plan.mayHaveInstances(each),
      );
    if (other) return other;
  }
  return undefined;
}

function nodesAlong(version: Version, path: Path): Node[] {
  return usesAlong(version, path).flatMap((use, at) => version.graph.nodeAt(use, path[at]?.name ?? "") ?? []);
}
