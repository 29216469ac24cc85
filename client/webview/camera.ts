/** Zoom and pan. */
import { type Selection, select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { OVERVIEW_SCALE, READABLE_SCALE } from "../../server/src/picture/captions";
import type { Area, Point, Size } from "../../server/src/picture/geometry";

const SCALES: [number, number] = [0.05, 3];
const MARGIN = 24;

export class Camera {
  /** Whether the user has chosen what it shows. Until then, it adapts to the drawing and the window. */
  isMoved = false;
  private readonly behaviour = zoom<SVGElement, unknown>().scaleExtent(SCALES).clickDistance(4);
  private readonly selection: Selection<SVGElement, unknown, null, undefined>;

  constructor(
    private readonly viewport: SVGElement,
    world: SVGElement,
  ) {
    this.behaviour.on("zoom", ({ transform }: D3ZoomEvent<SVGElement, unknown>) => {
      this.isMoved = true;
      world.setAttribute("transform", transform.toString());
    });
    this.selection = select(viewport).call(this.behaviour).on("dblclick.zoom", null);
  }

  /** Shows all of it, or as much around `centre` as can be read. The lowest `covered` pixels are not used. */
  fit({ width, height }: Size, covered: number, centre: Point | "all"): void {
    const room = { width: this.viewport.clientWidth, height: this.viewport.clientHeight - covered };
    const whole = Math.max(SCALES[0], Math.min(1.15, room.width / width, room.height / height));
    const scale = centre === "all" || whole >= OVERVIEW_SCALE ? whole : READABLE_SCALE;
    const within = (wanted: number, size: number, shown: number): number =>
      shown >= size ? size / 2 : Math.min(Math.max(wanted, shown / 2), size - shown / 2);
    const { x, y } = centre === "all" ? { x: width / 2, y: height / 2 } : centre;
    const middle = { x: within(x, width, room.width / scale), y: within(y, height, room.height / scale) };
    this.move(scale, middle, { x: room.width / 2, y: room.height / 2 });
    this.isMoved = centre === "all";
  }

  zoomBy(factor: number): void {
    this.behaviour.scaleBy(this.selection, factor);
  }

  /** Keeps what has moved from one place to another where it was on the screen. */
  follow(from: Point, to: Point): void {
    const [x, y] = this.transform.apply([from.x, from.y]);
    if (from.x !== to.x || from.y !== to.y) this.move(this.transform.k, to, { x, y });
  }

  /** Moves only if the area is out of view or too small to read. */
  bringIntoView(area: Area, covered: number): void {
    const [clientWidth, clientHeight] = [this.viewport.clientWidth, this.viewport.clientHeight - covered];
    const { k } = this.transform;
    const [x, y] = this.transform.apply([area.x, area.y]);
    const fits = (centre: number, size: number, room: number): boolean =>
      Math.abs(centre - room / 2) + (size * k) / 2 <= room / 2 - MARGIN / 2;
    if (k >= OVERVIEW_SCALE && fits(x, area.width, clientWidth) && fits(y, area.height, clientHeight)) return;
    this.move(k < OVERVIEW_SCALE ? 0.9 : k, area, { x: clientWidth / 2, y: clientHeight / 2 });
  }

  private get transform(): ZoomTransform {
    return zoomTransform(this.viewport);
  }

  private move(scale: number, point: Point, onScreen: Point): void {
    const moved = zoomIdentity.translate(onScreen.x, onScreen.y).scale(scale).translate(-point.x, -point.y);
    this.behaviour.transform(this.selection, moved);
  }
}
