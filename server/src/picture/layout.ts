/** Places a scene so that what is created first is on the left, or at the top. */
import { Graph, layout } from "@dagrejs/dagre";
import { captionOf, FONT_SIZE, READABLE_SCALE, widthOf } from "./captions";
import { type Area, type Flow, type Point, type Size, turned, turnedArea } from "./geometry";
import { packedInRows } from "./packing";
import { passagesAmong } from "./passages";
import { routesOf } from "./routes";
import type { Box, Scene } from "./scene";

/** How a scene is laid out. It is kept while the user types, so that the drawing does not jump. */
export interface Manner {
  readonly flow: Flow;
  /** Set where the boxes are packed into rows of this width, with the frames of module calls only. */
  readonly rowWidth?: number | undefined;
}

/** By the ids of a scene's boxes, frames and arrows. */
export interface Layout extends Size, Manner {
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
const RANKERS = ["network-simplex", "tight-tree", "longest-path"] as const;
const MARGIN = 18;
const TITLE_HEIGHT = 17;
/** Above this, a second layout is not worth the wait. */
const MOST_BOXES_TO_COMPARE = 100;

/**
 * Tries left-to-right and top-down, and takes the one that fits the room at the larger scale. Where neither can be
 * read, packed rows may.
 */
export function bestLayoutOf(scene: Scene, room: Size): Layout {
  const scaleOf = ({ width, height }: Size): number => Math.min(1, room.width / width, room.height / height);
  const better = (a: Layout, b: Layout): Layout => (scaleOf(b) > scaleOf(a) ? b : a);
  const right = layoutOf(scene, "right");
  if (scaleOf(right) === 1 || scene.boxes.length > MOST_BOXES_TO_COMPARE) return right;
  const layered = better(right, layoutOf(scene, "down"));
  if (scaleOf(layered) >= READABLE_SCALE) return layered;
  const packed = [1, 0.94, 0.89, READABLE_SCALE]
    .map((scale) => packedLayoutOf(scene, room.width / scale - 2 * MARGIN))
    .reduce(better);
  return scaleOf(packed) >= READABLE_SCALE ? packed : layered;
}

export function layoutLike(scene: Scene, { flow, rowWidth }: Manner): Layout {
  const packs = rowWidth !== undefined && scene.boxes.length <= MOST_BOXES_TO_COMPARE;
  return packs ? packedLayoutOf(scene, rowWidth) : layoutOf(scene, flow);
}

function packedLayoutOf(scene: Scene, rowWidth: number): Layout {
  const areas = packedInRows(scene, new Map(scene.boxes.map((box) => [box.id, sizeOf(box)])), rowWidth);
  const areaOf = (id: string): Area => areas.get(id) as Area;
  const boxes = scene.boxes.map(({ id }) => areaOf(id));
  const passage = passagesAmong(boxes, rowWidth);
  return { ...routed(scene, "down", areas, (from, to) => passage(areaOf(from), areaOf(to))), rowWidth };
}

/**
 * With many frames, dagre sometimes fails. Another of its ranking algorithms mostly works then, and omitting the
 * frames always does.
 */
export function layoutOf(scene: Scene, flow: Flow): Layout {
  for (const ranker of RANKERS) {
    try {
      const placed = attempt(scene, flow, ranker);
      if (Number.isFinite(placed.width + placed.height)) return placed;
    } catch {}
  }
  const boxes = scene.boxes.map((box) => ({ ...box, parent: undefined }));
  return attempt({ ...scene, boxes, frames: [] }, flow, RANKERS[0]);
}

function attempt({ boxes, frames, arrows }: Scene, flow: Flow, ranker: (typeof RANKERS)[number]): Layout {
  // dagre keeps nodes in plain objects, so a user's name is no safe key.
  const keys = new Map([...frames, ...boxes].map(({ id }, index) => [id, `n${index}`]));
  const keyOf = (id: string): string => keys.get(id) ?? "";
  const graph = new Graph({ compound: true });
  graph.setGraph({ ...SPACING[flow], ranker });
  for (const { id } of frames) graph.setNode(keyOf(id), {});
  for (const box of boxes) graph.setNode(keyOf(box.id), sizeOf(box));
  for (const { id, parent } of [...frames, ...boxes])
    if (parent !== undefined) graph.setParent(keyOf(id), keyOf(parent));
  // dagre can fail on several edges between two nodes, so they share one.
  for (const { from, to } of arrows)
    if (!graph.hasEdge(keyOf(to), keyOf(from))) graph.setEdge(keyOf(from), keyOf(to), {});
  if (boxes.length > 0) layout(graph);

  const areaOf = (id: string): Area => {
    const { x = 0, y = 0, width = 0, height = 0 } = graph.node(keyOf(id));
    return { x, y, width, height };
  };
  const viaOf = (from: string, to: string): Point[] =>
    (graph.edge(keyOf(from), keyOf(to))?.points ?? graph.edge(keyOf(to), keyOf(from)).points.toReversed()).slice(1, -1);
  const areas = new Map([...keys.keys()].map((id) => [id, areaOf(id)]));
  return routed({ boxes, arrows }, flow, withRoomForTitles(frames, areas), viaOf);
}

/** A title lies on its frame's upper edge, and dagre puts nested frames so close that one title would cover another. */
function withRoomForTitles(frames: Scene["frames"], placed: ReadonlyMap<string, Area>): Map<string, Area> {
  const areas = new Map(placed);
  const topOf = ({ y, height }: Area): number => y - height / 2;
  for (const { id, parent = "" } of frames.toReversed()) {
    const [inner, outer] = [areas.get(id), areas.get(parent)];
    const lack = inner && outer ? TITLE_HEIGHT - (topOf(inner) - topOf(outer)) : 0;
    if (outer && lack > 0) areas.set(parent, { ...outer, y: outer.y - lack / 2, height: outer.height + lack });
  }
  return areas;
}

function routed(
  { boxes, arrows }: Pick<Scene, "boxes" | "arrows">,
  flow: Flow,
  areas: ReadonlyMap<string, Area>,
  viaOf: (from: string, to: string) => Point[],
): Layout {
  const upright = (id: string): Area => turnedArea(areas.get(id) as Area, flow);
  const courses = arrows.map(({ from, to }) => ({
    from: upright(from),
    to: upright(to),
    via: viaOf(from, to).map((point) => turned(point, flow)),
  }));
  const routes = routesOf(
    boxes.map(({ id }) => upright(id)),
    courses,
  );
  return framed(
    flow,
    [...areas],
    arrows.map(({ id }, index) => [id, routes[index]?.map((point) => turned(point, flow)) ?? []]),
  );
}

/** dagre's own bounds leave out the arrows that pass around the outside. */
function framed(flow: Flow, areas: readonly [string, Area][], routes: readonly [string, Point[]][]): Layout {
  const corners = areas.flatMap(([, { x, y, width, height }]) =>
    [-0.5, 0.5].map((side) => ({ x: x + side * width, y: y + side * height })),
  );
  const points = [...corners, ...routes.flatMap(([, route]) => route)];
  const extreme = (pick: typeof Math.min, axis: keyof Point): number =>
    points.reduce((most, point) => pick(most, point[axis]), points[0]?.[axis] ?? 0);
  const [left, top] = [extreme(Math.min, "x") - MARGIN, extreme(Math.min, "y") - MARGIN];
  const moved = <Shape extends Point>(shape: Shape): Shape => ({ ...shape, x: shape.x - left, y: shape.y - top });
  return {
    flow,
    width: extreme(Math.max, "x") + MARGIN - left,
    height: extreme(Math.max, "y") + MARGIN - top,
    areas: new Map(areas.map(([id, area]) => [id, moved(area)])),
    routes: new Map(routes.map(([id, route]) => [id, route.map(moved)])),
  };
}

function sizeOf(box: Box): Size {
  const { small, name } = captionOf(box);
  const text = Math.max(widthOf(small, FONT_SIZE.small), widthOf(name, FONT_SIZE.name * 1.12), 64);
  return box.kind === "folded" ? { width: text + 44, height: 50 } : { width: text + 26, height: 40 };
}
