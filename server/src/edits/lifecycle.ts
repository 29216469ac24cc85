/** Adds to a resource's `lifecycle` block, and writes that block if there is none. */
import type { Block } from "../syntax/ast";
import { blocksOf } from "../syntax/query";
import type { Edit } from "../text/edit";
import { addAttribute, addToBlock } from "./insert";

export function addLifecycleArgument(block: Block, name: string, value: string): Edit[] {
  const [lifecycle] = blocksOf(block, "lifecycle");
  return lifecycle ? addAttribute(lifecycle, name, value) : addToBlock(block, `lifecycle {\n${name} = ${value}\n}`);
}
