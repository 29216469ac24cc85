/**
 * A data source is read at apply, and not during the plan, when a managed resource in its watch set
 * has a change planned. That set is much narrower than everything that it waits for.
 */
import { AS_LIST, query } from "../query/query";
import type { Edge, Node } from "./graph";
import { isResourceLike, walk } from "./paths";

/** One reason for which a data source watches resources. */
export interface Watch {
  /** The `depends_on` entry behind it, on the data source or on a call. */
  readonly entry: Edge | undefined;
  /** Managed resources, and what may stand for some: a call out of sight, an input of the root. */
  readonly members: readonly Node[];
}

export const watchesOf = query((data: Node): readonly Watch[] => {
  const watches: Watch[] = [];
  for (const edge of data.waitsFor) {
    const { kind, to, reference } = edge;
    const entry = kind === "depends-on" ? edge : undefined;
    if (kind === "module-start") watches.push(...watchesFromCall(to));
    else if (to.kind === "resource") watches.push({ entry, members: [to] });
    else if (entry && !isResourceLike(to)) watches.push({ entry, members: upstreamFrom(to) });
    else if (to.kind === "module-end" && (!to.opaque || reference?.member === undefined)) {
      const start = to.waitsFor.find((each) => each.to.kind === "module-start")?.to;
      if (start) watches.push(...watchesFromCall(start));
    }
  }
  if (hasConditions(data)) watches.push({ entry: undefined, members: upstreamFrom(data) });
  return watches;
});

/** What the entries on a call, and on the calls around it, give to every data source inside. */
export const watchesFromCall = query((start: Node): readonly Watch[] =>
  start.waitsFor.flatMap((edge): readonly Watch[] => {
    if (edge.kind === "module-start") return watchesFromCall(edge.to);
    return edge.kind === "depends-on" ? [{ entry: edge, members: upstreamFrom(edge.to) }] : [];
  }),
);

/** What the callers of a root pass in, and what a module out of sight holds, may be any resource. */
function hidesResources(node: Node): boolean {
  return node.kind === "module-end" ? node.opaque : node.kind === "variable" && !node.use.caller;
}

export const upstreamFrom = query(
  (node: Node): readonly Node[] =>
    [node, ...walk(node, "waitsFor", isCertain).keys()].filter(
      (each) => each.kind === "resource" || hidesResources(each),
    ),
  AS_LIST,
);

/** An output of a module out of sight may wait for any of its inputs, or for none. */
export function isCertain({ to, reference }: Edge): boolean {
  return !to.opaque || reference?.member === undefined;
}

function hasConditions({ declaration }: Node): boolean {
  return declaration.block.blocks.some(
    ({ type, blocks }) => type === "lifecycle" && blocks.some((each) => each.type.endsWith("condition")),
  );
}
