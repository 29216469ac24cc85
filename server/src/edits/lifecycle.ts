/** Adds to a resource's `lifecycle` block, and writes that block if there is none. */
import type { Block } from "../syntax/ast";
import { attributeOf, blocksOf } from "../syntax/query";
import type { Edit } from "../text/edit";
import { addAttribute, addToBlock, appendListItem } from "./insert";

export function addLifecycleArgument(block: Block, name: string, value: string): Edit[] {
  const [lifecycle] = blocksOf(block, "lifecycle");
  return lifecycle ? addAttribute(lifecycle, name, value) : addToBlock(block, `lifecycle {\n${name} = ${value}\n}`);
}

export function addIgnoredChange(block: Block, entry: string): Edit[] {
  const [list] = blocksOf(block, "lifecycle").flatMap((each) => attributeOf(each, "ignore_changes")?.value ?? []);
  if (!list) return addLifecycleArgument(block, "ignore_changes", `[${entry}]`);
  return list.kind === "tuple" ? appendListItem(list, entry) : [];
}
