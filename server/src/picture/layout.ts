/** Places a scene so that what is created first is on the left, or at the top. */
import { Graph, layout } from "@dagrejs/dagre";
import { captionOf, FONT_SIZE, widthOf } from "./captions";
import { type Area, type Flow, type Point, type Size, turned, turnedArea } from "./geometry";
import { routesOf } from "./routes";
import type { Box, Scene } from "./scene";

/** By the ids of a scene's boxes, frames and arrows. */
export interface Layout extends Size {
  readonly flow: Flow;
  readonly areas: ReadonlyMap<string, Area>;
  readonly routes: ReadonlyMap<string, readonly Point[]>;
}

export interface Drawing {
  readonly scene: Scene;
  readonly layout: Layout;
}

/** Scenes with the same key have the same layout. */
export function layoutKeyOf({ boxes, frames, arrows }: Scene): string {
  return JSON.stringify([
    boxes.map((box) => [box.id, box.parent, sizeOf(box)]),
    frames.map((frame) => [frame.id, frame.parent]),
    arrows.map(({ id }) => id),
  ]);
}

const SPACING = {
  right: { rankdir: "RL", nodesep: 18, edgesep: 12, ranksep: 56 },
  down: { rankdir: "BT", nodesep: 14, edgesep: 12, ranksep: 50 },
} as const;
/** Above this, a second layout is not worth the wait. */
const MOST_BOXES_TO_COMPARE = 100;

/** In the flow that can be shown larger in the room. */
export function bestLayoutOf(scene: Scene, room: Size): Layout {
  const scaleOf = ({ width, height }: Size): number => Math.min(1, room.width / width, room.height / height);
  const right = layoutOf(scene, "right");
  if (scaleOf(right) === 1 || scene.boxes.length > MOST_BOXES_TO_COMPARE) return right;
  const down = layoutOf(scene, "down");
  return scaleOf(down) > scaleOf(right) ? down : right;
}

export function layoutOf({ boxes, frames, arrows }: Scene, flow: Flow): Layout {
  // dagre keeps nodes in plain objects, so a user's name is no safe key.
  const keys = new Map([...frames, ...boxes].map(({ id }, index) => [id, `n${index}`]));
  const keyOf = (id: string): string => keys.get(id) ?? "";
  const graph = new Graph({ compound: true });
  graph.setGraph({ ...SPACING[flow], marginx: 16, marginy: 16 });
  for (const { id } of frames) graph.setNode(keyOf(id), {});
  for (const box of boxes) graph.setNode(keyOf(box.id), sizeOf(box));
  for (const { id, parent } of [...frames, ...boxes])
    if (parent !== undefined) graph.setParent(keyOf(id), keyOf(parent));
  for (const { from, to } of arrows) graph.setEdge(keyOf(from), keyOf(to), {});
  if (boxes.length > 0) layout(graph);

  const areaOf = (id: string): Area => {
    const { x = 0, y = 0, width = 0, height = 0 } = graph.node(keyOf(id));
    return { x, y, width, height };
  };
  const upright = (id: string): Area => turnedArea(areaOf(id), flow);
  const courses = arrows.map(({ from, to }) => {
    const points: Point[] = graph.edge(keyOf(from), keyOf(to)).points ?? [];
    return { from: upright(from), to: upright(to), via: points.slice(1, -1).map((point) => turned(point, flow)) };
  });
  const routes = routesOf(
    boxes.map(({ id }) => upright(id)),
    courses,
  );
  const { width = 0, height = 0 } = graph.graph();
  return {
    flow,
    width,
    height,
    areas: new Map([...keys.keys()].map((id) => [id, areaOf(id)])),
    routes: new Map(arrows.map(({ id }, index) => [id, routes[index]?.map((point) => turned(point, flow)) ?? []])),
  };
}

function sizeOf(box: Box): Size {
  const { small, name } = captionOf(box);
  const text = Math.max(widthOf(small, FONT_SIZE.small), widthOf(name, FONT_SIZE.name * 1.12), 64);
  return box.kind === "folded" ? { width: text + 44, height: 50 } : { width: text + 26, height: 40 };
}
