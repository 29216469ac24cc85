/** Fixes for a cycle that change how modules and instances refer to each other. They need no provider knowledge. */
import type { Edge } from "../../graph/graph";
import type { Message } from "../../messages/say";
import type { Fix, Root } from "../rule";
import { hierarchyFix } from "./hierarchy";
import { resourceToMoveUp, sharedValueFix } from "./shared-value";

export function repairsForLoop(
  root: Root,
  cycleEdges: readonly Edge[],
  loop: readonly Edge[],
): { fixes: Fix[]; advice: Message | undefined } {
  const fixes = [hierarchyFix(root, cycleEdges), sharedValueFix(root, cycleEdges)].filter((fix) => fix !== undefined);
  return { fixes, advice: resourceToMoveUp(loop) };
}
