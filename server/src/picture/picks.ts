import { callGroupId } from "./groups";
import type { Picture } from "./picture";
import type { Box } from "./scene";

/** The blocks that a box stands for. A module call that is folded into it counts as one block. */
export function blocksOf({ id, holds }: Box, { items, calls }: Picture): string[] {
  const call = calls.find(({ address }) => id === callGroupId(address));
  if (call) return [call.address];
  const held = items.filter(({ address }) => holds.includes(address));
  const partsOfModule = ({ module }: { module: string }): string[] => (module ? module.split(".") : []);
  const first = held[0] ? partsOfModule(held[0]) : [];
  let depth = first.length;
  while (held.some((item) => partsOfModule(item).slice(0, depth).join() !== first.slice(0, depth).join())) depth -= 2;
  const lifted = held.map((item) => {
    const parts = partsOfModule(item);
    return parts.length > depth ? parts.slice(0, depth + 2).join(".") : item.address;
  });
  return [...new Set(lifted)];
}
