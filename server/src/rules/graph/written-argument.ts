import type { Edge } from "../../graph/graph";
import { isResourceLike } from "../../graph/paths";
import { namesIn } from "../../resolve/references";
import { attributeOf } from "../../syntax/query";

/**
 * The edge reads an argument whose value is made only of variables and literals. Moving that value into a local breaks
 * the loop. That would not work for an id or an ARN, since the local would still read the resource.
 */
export function readsWrittenArgument({ to, reference }: Edge): boolean {
  const value = isResourceLike(to) ? attributeOf(to.declaration.block, reference?.member ?? "")?.value : undefined;
  return value !== undefined && namesIn(value).every(({ kind }) => kind === "variable");
}
