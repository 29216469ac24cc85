import type { Point } from "./geometry";
import type { Drawing } from "./layout";

/** Where to look if not all of a drawing fits: at the box that the most others wait for. Only those with instances count. */
export function hubOf({ scene, layout }: Drawing): Point {
  const waiting = new Map(scene.boxes.flatMap(({ id, isOff }) => (isOff ? [] : [[id, 0]])));
  for (const { from, to } of [...scene.arrows, ...scene.omitted])
    if (waiting.has(from) && waiting.has(to)) waiting.set(to, (waiting.get(to) ?? 0) + 1);
  const [id = ""] = [...waiting].sort(([, a], [, b]) => b - a)[0] ?? [];
  return layout.areas.get(id) ?? { x: layout.width / 2, y: layout.height / 2 };
}
