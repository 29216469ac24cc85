export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are its centre. */
export interface Area extends Point, Size {}

/** The way that the order of creation runs. */
export type Flow = "right" | "down";

/** Swaps the axes for a downward flow, so that code written for one flow serves both. It is its own inverse. */
export function turned({ x, y }: Point, flow: Flow): Point {
  return flow === "right" ? { x, y } : { x: y, y: x };
}

export function turnedArea(area: Area, flow: Flow): Area {
  return flow === "right" ? area : { ...turned(area, flow), width: area.height, height: area.width };
}
