/** The `d` of SVG paths. */
import type { Flow, Point } from "./geometry";
import type { Box } from "./scene";

/** Around the origin. The shape tells the Layer to those who cannot tell its colour. */
export function outlineOf(kind: Box["kind"], width: number, height: number): string {
  const [x, y] = [width / 2, height / 2];
  const slant = height / 4;
  if (kind === "Binding") return `M${-x} 0L${slant - x} ${-y}H${x - slant}L${x} 0L${x - slant} ${y}H${slant - x}Z`;
  if (kind === "data" || kind === "lookup") return `M${slant - x} ${-y}H${x}L${x - slant} ${y}H${-x}Z`;
  const r = kind === "Independent" ? y : kind === "Dependent" ? 0 : height / 8;
  const corner = (toX: number, toY: number): string => `A${r} ${r} 0 0 1 ${toX} ${toY}`;
  return `M${r - x} ${-y}H${x - r}${corner(x, r - y)}V${y - r}${corner(x - r, y)}H${r - x}${corner(-x, y - r)}V${r - y}${corner(r - x, -y)}Z`;
}

/** It passes each point in the direction of the flow. */
export function curveThrough(route: readonly Point[], flow: Flow): string {
  return route
    .map((point, index) => {
      const before = route[index - 1];
      if (!before) return `M${at(point)}`;
      if (before.x === point.x || before.y === point.y) return `L${at(point)}`;
      const middle = between(before, point);
      const handle = (end: Point): string => at(flow === "right" ? { ...end, x: middle.x } : { ...end, y: middle.y });
      return `C${handle(before)} ${handle(point)} ${at(point)}`;
    })
    .join("");
}

export function arrowHead(route: readonly Point[]): string {
  const [before, tip] = route.slice(-2);
  if (!before || !tip) return "";
  const angle = Math.atan2(before.y - tip.y, before.x - tip.x);
  const barb = (turn: number): string =>
    at({ x: tip.x + 9 * Math.cos(angle + turn), y: tip.y + 9 * Math.sin(angle + turn) });
  return `M${at(tip)}L${barb(0.45)}L${barb(-0.45)}Z`;
}

function between(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

function at({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}
