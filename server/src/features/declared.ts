/** What the author of a variable or an output wrote about it. */
import type { Declaration } from "../module/declaration";
import { attributeOf, stringOf } from "../syntax/query";
import { textOf } from "../text/span";

export function descriptionOf({ kind, block }: Declaration): string | undefined {
  return kind === "variable" || kind === "output" ? stringOf(attributeOf(block, "description")?.value) : undefined;
}

/** Without the attributes of an object or the items of a tuple. */
export function typeWrittenFor({ block }: Declaration): string | undefined {
  const type = attributeOf(block, "type")?.value;
  return type && textOf(type).replace(/\(\s*[{[][\s\S]*[}\]]\s*\)/, "");
}
