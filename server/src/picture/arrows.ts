/** The links of a picture, between the boxes that hold their ends. */
import { groupedBy } from "../text/groups";
import type { Link, LinkKind } from "./picture";

/** It has the reason and the origin of one of the links that it stands for. */
export interface Arrow extends Link {
  readonly id: string;
  readonly count: number;
}

interface BoxContents {
  readonly id: string;
  readonly kind: string;
  readonly holds: readonly string[];
}

const READABLE_ARROWS = 60;
const STRONGEST_FIRST: readonly LinkKind[] = ["reference", "depends-on", "redundant", "implied"];

export function arrowsBetween(
  boxes: readonly BoxContents[],
  links: readonly Link[],
  keepsAll: boolean,
): { arrows: Arrow[]; omitted: Arrow[] } {
  const boxOf = new Map(boxes.flatMap((box) => box.holds.map((address) => [address, box])));
  const ends = links.flatMap((link) => {
    const [from, to] = [boxOf.get(link.from), boxOf.get(link.to)];
    if (!from || !to || from === to) return [];
    const isFolded = from.kind === "folded" || to.kind === "folded";
    return { link, from: from.id, to: to.id, id: [from.id, to.id, isFolded ? "" : link.kind].join("\n") };
  });
  const rankOf = ({ onCycle, kind }: Link): number => (onCycle ? -1 : STRONGEST_FIRST.indexOf(kind));
  const all = [...groupedBy(ends, ({ id }) => id).values()].map((same): Arrow => {
    const { link, ...between } = same.reduce((best, each) => (rankOf(each.link) < rankOf(best.link) ? each : best));
    return { ...link, ...between, count: same.length };
  });
  const omitted = keepsAll || all.length <= READABLE_ARROWS ? new Set<Arrow>() : impliedAmong(all);
  return { arrows: all.filter((arrow) => !omitted.has(arrow)), omitted: [...omitted] };
}

/**
 * The arrows that a longer path makes redundant. Those of cycles and `depends_on` are kept, since users look for
 * them.
 */
function impliedAmong(arrows: readonly Arrow[]): Set<Arrow> {
  const leaving = groupedBy(arrows, ({ from }) => from);
  const dropped = new Set<Arrow>();
  const isReached = ({ from, to }: Arrow): boolean => {
    const reached = new Set([from]);
    for (const box of reached) {
      for (const arrow of leaving.get(box) ?? [])
        if (!dropped.has(arrow) && arrow.kind !== "redundant") reached.add(arrow.to);
      if (reached.has(to)) return true;
    }
    return false;
  };
  for (const arrow of arrows.toSorted((a, b) => a.count - b.count)) {
    if (arrow.onCycle || arrow.kind === "depends-on" || arrow.kind === "redundant") continue;
    dropped.add(arrow);
    if (!isReached(arrow)) dropped.delete(arrow);
  }
  return dropped;
}
