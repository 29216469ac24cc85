import type { Edge } from "../../graph/graph";
import { isResourceLike } from "../../graph/paths";
import { namesIn } from "../../resolve/references";
import { attributeOf } from "../../syntax/query";

/**
 * The edge reads an argument that its target spells from variables and literals alone. A local can then hold
 * that value. Through a local, an id or an ARN would still close the loop.
 */
export function readsWrittenArgument({ to, reference }: Edge): boolean {
  const value = isResourceLike(to) ? attributeOf(to.declaration.block, reference?.member ?? "")?.value : undefined;
  return value !== undefined && namesIn(value).every(({ kind }) => kind === "variable");
}
