/** The moves that need no block: to `[0]` for what gains `count`, and back for what loses it. */
import type { Graph, Node } from "../graph/graph";
import { expanderOf } from "../module/declaration";
import { allows, releasesAskedBy } from "../resolve/versions";
import { isCall, type Path } from "./address";
import { nodeAtPath } from "./node-paths";
import { type Move, movesIn, selects } from "./statements";

/** OpenTofu makes them for a call too from this release on. Terraform makes them only for a resource. */
const MOVES_CALLS = "1.11.0";

export function afterImpliedMoves(path: Path, present: Graph): Path {
  const mayMoveCalls = present.root.module.dialect === "opentofu";
  const moved = path.map((part, at) => {
    const { key } = part;
    if ((key !== undefined && key !== 0) || (isCall(part) && !mayMoveCalls)) return part;
    const own = path.slice(0, at + 1);
    const node = nodeAtPath(present, own);
    if (!node || (expanderOf(node.declaration)?.name ?? "enabled") !== (key === 0 ? "enabled" : "count")) return part;
    const isImplied = isCall(part) ? movesCall(node, own, present) : movesResource(own, present);
    return isImplied ? { ...part, key: key === 0 ? undefined : 0 } : part;
  });
  return moved.some((part, at) => part !== path[at]) ? moved : path;
}

/** Unless a `moved` block names it. */
function movesResource(path: Path, present: Graph): boolean {
  const isNamed = (move: Move): boolean =>
    [move.from, move.to].some((end) => !end.every(isCall) && selects(move, end, path, true) !== "no");
  return !movesIn(present).some(isNamed);
}

/** Only where no earlier release can run the root, since that would destroy all that is in the call. */
function movesCall(call: Node, path: Path, present: Graph): boolean {
  const constraints = releasesAskedBy(present.root.module);
  if (expanderOf(call.declaration)?.name !== "enabled" && allows(constraints, `<${MOVES_CALLS}`)) return false;
  // A block inside the call's module does not count, and one that names the call or reaches into it does.
  const outside = movesIn(present).filter(({ within }) => within.length < path.length);
  const ends = outside.flatMap(({ within, from, to }) => [from, to].map((end) => [...within, ...end]));
  return !ends.some((end) => path.every(({ name }, at) => end[at]?.name === name));
}
