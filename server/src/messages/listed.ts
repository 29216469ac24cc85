import { say } from "./say";

/** Long addresses are cut sooner, so that the sentence around them can still be read at a glance. */
const LONGEST_LIST = 80;

/** "a", "a and b", "a, b, c and 4 more". Without `most`, up to three are named, and fewer if they are long. */
export function listed(items: readonly string[], most?: number): string {
  let count = items.length > (most ?? 3) + 1 ? (most ?? 3) : items.length;
  while (most === undefined && count > 1 && items.slice(0, count).join(", ").length > LONGEST_LIST) count--;
  if (count < items.length)
    return say("list.cut", { items: items.slice(0, count).join(", "), more: items.length - count });
  if (count < 2) return items.join("");
  return say("list.whole", { items: items.slice(0, -1).join(", "), last: items.at(-1) ?? "" });
}
