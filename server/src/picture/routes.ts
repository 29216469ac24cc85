/**
 * Routes for arrows, in a flow to the right. dagre aims at a box's centre, across its neighbours. Here an arrow
 * runs straight through each column of boxes, and bends only between columns.
 */
import { groupedBy } from "../text/groups";
import type { Area, Point } from "./geometry";

/** An arrow as dagre has placed it. */
export interface Course {
  readonly from: Area;
  readonly to: Area;
  /** Where dagre kept room for it. */
  readonly via: readonly Point[];
}

interface Port {
  readonly box: Area;
  readonly side: number;
  readonly towards: number;
  y: number;
}

const PORT_GAP = 9;
const LANE_GAP = 5;

export function routesOf(boxes: readonly Area[], courses: readonly Course[]): Point[][] {
  const halves = new Map<number, number>();
  for (const { x, width } of boxes) halves.set(Math.round(x), Math.max(halves.get(Math.round(x)) ?? 0, width / 2));
  const halfAt = ({ x }: Point): number => halves.get(Math.round(x)) ?? 0;

  const lanes = new Map<string, number>();
  const plans = courses.map(({ from, to, via }) => {
    const side = Math.sign(to.x - from.x);
    // All arrows between two boxes share one course.
    const ends = JSON.stringify(side > 0 ? [from, to] : [to, from]);
    const lane = lanes.get(ends) ?? 0;
    lanes.set(ends, lane + 1);
    const stops = via.filter((point) => halfAt(point) > 0).map(({ x, y }) => ({ x, y: y + lane * LANE_GAP }));
    const start: Port = { box: from, side, towards: (stops[0] ?? to).y, y: from.y };
    const end: Port = { box: to, side: -side, towards: (stops.at(-1) ?? from).y, y: to.y };
    return { start, stops, end };
  });
  spread(plans.flatMap(({ start, end }) => [start, end]));

  const stub = ({ box, side, y }: Port): Point[] =>
    [box.width / 2, halfAt(box) + 8].map((out) => ({ x: box.x + side * out, y }));
  return plans.map(({ start, stops, end }) => [
    ...stub(start),
    ...stops.flatMap((stop) => [end, start].map(({ side }) => ({ x: stop.x + side * halfAt(stop), y: stop.y }))),
    ...stub(end).reverse(),
  ]);
}

/** Arrows that share the side of a box meet it apart, in the order in which they come. */
function spread(ports: readonly Port[]): void {
  for (const shared of groupedBy(ports, ({ box, side }) => `${box.x} ${box.y} ${side}`).values()) {
    shared.sort((a, b) => a.towards - b.towards);
    for (const [index, port] of shared.entries()) {
      const gap = Math.min(PORT_GAP + port.box.height / 20, (port.box.height * 0.6) / shared.length);
      port.y += (index - (shared.length - 1) / 2) * gap;
    }
  }
}
