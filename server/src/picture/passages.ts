/** Where arrows pass the packed rows between their ends: in a gap between two boxes. */
import { groupedBy } from "../text/groups";
import type { Area, Point } from "./geometry";

/** The function remembers the gaps that it has given out, and spreads the arrows over them. */
export function passagesAmong(boxes: readonly Area[], width: number): (from: Area, to: Area) => Point[] {
  const sorted = boxes.toSorted((a, b) => a.y - b.y || a.x - b.x);
  const rows = [...groupedBy(sorted, ({ y }) => y)];
  const uses = new Map<string, number>();
  return (from, to) => {
    const between = rows.filter(([y]) => (y - from.y) * (y - to.y) < 0);
    let last = from.x;
    return (from.y < to.y ? between : between.reverse()).map(([y, row]) => {
      const edges = [0, ...row.flatMap((box) => [box.x - box.width / 2, box.x + box.width / 2]), width];
      const gaps = Array.from({ length: row.length + 1 }, (_, index) => edges.slice(2 * index, 2 * index + 2));
      const spots = gaps.map(([left = 0, right = 0]) => {
        const key = `${y} ${left}`;
        const taken = uses.get(key) ?? 0;
        // Each further arrow in a gap keeps to one side of the middle, in turn.
        const aside = Math.min(4 * Math.ceil(taken / 2), (right - left) / 2 - 2) * (taken % 2 === 0 ? -1 : 1);
        return { key, taken, x: (left + right) / 2 + aside };
      });
      const detour = ({ x, taken }: (typeof spots)[number]): number => Math.hypot(x - last, x - to.x) + 12 * taken;
      const best = spots.reduce((a, b) => (detour(b) < detour(a) ? b : a));
      uses.set(best.key, best.taken + 1);
      last = best.x;
      return { x: best.x, y };
    });
  };
}
