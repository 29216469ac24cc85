import type { Point } from "../../server/src/picture/geometry";
import type { Drawing } from "../../server/src/picture/layout";

export const DIRECTIONS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest box in a direction, where one straight ahead counts as nearer. From nowhere, the first box. */
export function boxTowards({ scene, layout }: Drawing, id: string | undefined, direction: Point): string | undefined {
  const from = id === undefined ? undefined : layout.areas.get(id);
  if (!from) return scene.boxes[0]?.id;
  let best = { id, cost: Number.POSITIVE_INFINITY };
  for (const box of scene.boxes) {
    const to = layout.areas.get(box.id) ?? from;
    const ahead = (to.x - from.x) * direction.x + (to.y - from.y) * direction.y;
    const aside = Math.abs((to.x - from.x) * direction.y + (to.y - from.y) * direction.x);
    if (ahead > 1 && ahead + 3 * aside < best.cost) best = { id: box.id, cost: ahead + 3 * aside };
  }
  return best.id;
}
