/** A scene as rows of tiles. A tile is a box, or a module call's frame with rows of its own. */
import { FONT_SIZE, titleOf, widthOf } from "./captions";
import type { Size } from "./geometry";
import { isCallGroup } from "./groups";
import { rowsOf } from "./rows";
import type { Frame, Scene } from "./scene";

export interface Tile {
  readonly id: string;
  readonly width: number;
  /** The ids of the boxes that it is or holds. */
  readonly boxes: readonly string[];
  /** None in a box. */
  readonly rows: readonly Tile[][];
  /** How many rows of boxes it is high. */
  readonly span: number;
  /** How many frames lie around its innermost box, with its own. */
  readonly depth: number;
}

const LEAST_GAP = 14;
/** A frame's title, less its text. */
const TITLE_WIDTH = 42;

/** Only the frames of calls are kept: they tell apart boxes of the same name. */
export function tilesOf({ boxes, frames, arrows }: Scene, sizes: ReadonlyMap<string, Size>, width: number): Tile[][] {
  const callAround = ({ parent }: Frame): Frame | undefined => {
    const frame = frames.find(({ id }) => id === parent);
    return !frame || isCallGroup(frame.id) ? frame : callAround(frame);
  };
  const calls = frames.filter(({ id }) => isCallGroup(id));

  function rowsIn(call: Frame | undefined, room: number): Tile[][] {
    const members = [...boxes, ...calls].filter((each) => callAround(each) === call);
    const tiles = new Map(members.map((each) => [each.id, tileOf(each, room)]));
    const holders = new Map([...tiles].flatMap(([id, tile]) => tile.boxes.map((box) => [box, id])));
    const between = arrows.flatMap((arrow) => {
      const [from, to] = [holders.get(arrow.from), holders.get(arrow.to)];
      return from && to && from !== to ? { from, to } : [];
    });
    const tilesIn = (row: readonly string[]): Tile[] => row.flatMap((id) => tiles.get(id) ?? []);
    return rowsOf([...tiles.keys()], between, (row) => widthOfRow(tilesIn(row)) <= room).map(tilesIn);
  }

  function tileOf(part: Frame, room: number): Tile {
    const { id } = part;
    const size = sizes.get(id);
    if (size) return { id, width: size.width, boxes: [id], rows: [], span: 1, depth: 0 };
    const rows = rowsIn(part, room - 2 * LEAST_GAP);
    const title = widthOf(titleOf(part), FONT_SIZE.small * 1.12) + TITLE_WIDTH;
    return {
      id,
      width: Math.max(title, ...rows.map((row) => widthOfRow(row) + LEAST_GAP)),
      boxes: rows.flat().flatMap((tile) => tile.boxes),
      rows,
      span: sum(rows.map(spanOfRow)),
      depth: 1 + Math.max(...rows.flat().map(({ depth }) => depth)),
    };
  }
  return rowsIn(undefined, width);
}

export function spanOfRow(row: readonly Tile[]): number {
  return Math.max(...row.map(({ span }) => span));
}

function widthOfRow(row: readonly Tile[]): number {
  return sum(row.map(({ width }) => width + LEAST_GAP));
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}
