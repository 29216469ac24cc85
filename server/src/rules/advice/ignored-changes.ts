/** Extending `ignore_changes`, for paths with dots into nested blocks. */
import { addAttribute, addToBlock, appendListItem } from "../../edits/insert";
import type { Block } from "../../syntax/ast";
import { attributeOf, blocksOf } from "../../syntax/query";
import type { Edit } from "../../text/edit";

/** `spec.replicas` is `spec[0].replicas` to Terraform, since a nested block is a list. */
export function ignoredFormOf(path: string): string {
  return path.replaceAll(".", "[0].");
}

export function ignoring(block: Block, argument: string): Edit[] {
  const [lifecycle] = blocksOf(block, "lifecycle");
  if (!lifecycle) return addToBlock(block, `lifecycle {\nignore_changes = [${argument}]\n}`);
  const list = attributeOf(lifecycle, "ignore_changes")?.value;
  if (!list) return addAttribute(lifecycle, "ignore_changes", `[${argument}]`);
  return list.kind === "tuple" ? appendListItem(list, argument) : [];
}
