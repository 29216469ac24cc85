/** Reading and extending `ignore_changes`, for paths with dots into nested blocks. */
import { addAttribute, addToBlock, appendListItem } from "../../edits/insert";
import type { Block } from "../../syntax/ast";
import { attributeOf, blocksOf, stringOf } from "../../syntax/query";
import type { Edit } from "../../text/edit";
import { textOf } from "../../text/span";

/** `spec.replicas` is `spec[0].replicas` to Terraform, since a nested block is a list. */
export function ignoredFormOf(path: string): string {
  return path.replaceAll(".", "[0].");
}

/** An entry names the argument, or a block around it, in any spelling such as `spec[0].replicas` or `spec["replicas"]`. */
export function isIgnored(block: Block, path: string): boolean {
  const entries = blocksOf(block, "lifecycle").flatMap((lifecycle) => {
    const value = attributeOf(lifecycle, "ignore_changes")?.value;
    return value?.kind === "tuple" ? value.items : (value ?? []);
  });
  return entries.some((entry) => {
    const names = (stringOf(entry) ?? textOf(entry)).match(/[A-Za-z_*][\w-]*/g)?.join(".");
    return names === "all" || names === "*" || `${path}.`.startsWith(`${names}.`);
  });
}

export function ignoring(block: Block, argument: string): Edit[] {
  const [lifecycle] = blocksOf(block, "lifecycle");
  if (!lifecycle) return addToBlock(block, `lifecycle {\nignore_changes = [${argument}]\n}`);
  const list = attributeOf(lifecycle, "ignore_changes")?.value;
  if (!list) return addAttribute(lifecycle, "ignore_changes", `[${argument}]`);
  return list.kind === "tuple" ? appendListItem(list, argument) : [];
}
