/** "1 resource", "3 resources". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** Long addresses are cut sooner, so that the sentence around them can still be read at a glance. */
const LONGEST_LIST = 80;

/** "a", "a and b", "a, b, c and 4 more". Without `most`, up to three are named, and fewer if they are long. */
export function listed(items: readonly string[], most?: number): string {
  let count = items.length > (most ?? 3) + 1 ? (most ?? 3) : items.length;
  while (most === undefined && count > 1 && items.slice(0, count).join(", ").length > LONGEST_LIST) count--;
  const shown = count < items.length ? [...items.slice(0, count), `${items.length - count} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}
