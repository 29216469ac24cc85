/**
 * Packs a scene into rows of a given width. dagre makes a row as wide as its rank, which a narrow panel can show only
 * in small print.
 */
import type { Area, Size } from "./geometry";
import type { Scene } from "./scene";
import { spanOfRow, sum, type Tile, tilesOf } from "./tiles";

interface Place {
  readonly tile: Tile;
  readonly x: number;
  /** Its first row of boxes. Those rows run through all frames, so that an arrow can cross them in the gaps. */
  readonly line: number;
}

const ROW_GAP = 30;
/** Between a frame and what it holds. Its title needs the room above. */
const PADDING = { above: 21, below: 12 } as const;
const FRAME_GAP = 16;
const SWEEPS = 4;

/** By the ids of the boxes, and of the frames that are kept. */
export function packedInRows(scene: Scene, sizes: ReadonlyMap<string, Size>, width: number): Map<string, Area> {
  const places = placesOf(tilesOf(scene, sizes, width), scene, width);
  const height = Math.max(...[...sizes.values()].map((size) => size.height));
  const middles = middlesOfLines(places, height);
  return new Map(
    places.map(({ tile: { id, width, span, depth }, x, line }) => {
      const [first = 0, last = 0] = [middles[line], middles[line + span - 1]];
      const [top, bottom] = [first - depth * PADDING.above, last + depth * PADDING.below];
      return [id, { x, y: (top + bottom) / 2, ...(sizes.get(id) ?? { width, height: bottom - top + height }) }];
    }),
  );
}

/** Each sweep orders the tiles of a row by where their arrows lead. */
function placesOf(top: readonly Tile[][], { arrows }: Scene, whole: number): Place[] {
  const places = new Map<string, Place>();
  const xOf = (id: string): number => places.get(id)?.x ?? 0;
  const pullOn = ({ id, boxes }: Tile): number => {
    const others = arrows.flatMap(({ from, to }) =>
      boxes.includes(from) === boxes.includes(to) ? [] : boxes.includes(from) ? to : from,
    );
    return others.length > 0 ? sum(others.map(xOf)) / others.length : xOf(id);
  };
  function place(rows: readonly Tile[][], middle: number, width: number, firstLine: number, sorts: boolean): void {
    let line = firstLine;
    for (const row of rows) {
      if (sorts) row.sort((a, b) => pullOn(a) - pullOn(b));
      const gap = (width - sum(row.map((tile) => tile.width))) / (row.length + 1);
      let left = middle - width / 2 + gap;
      for (const tile of row) {
        const x = left + tile.width / 2;
        places.set(tile.id, { tile, x, line });
        place(tile.rows, x, tile.width, line, sorts);
        left += tile.width + gap;
      }
      line += spanOfRow(row);
    }
  }
  for (let sweep = 0; sweep <= SWEEPS; sweep++) place(top, whole / 2, whole, 0, sweep > 0);
  return [...places.values()];
}

/** Two lines lie further apart where frames end or start between them. */
function middlesOfLines(places: readonly Place[], height: number): number[] {
  const deepest = (isThere: (place: Place) => boolean): number =>
    Math.max(0, ...places.filter(isThere).map(({ tile }) => tile.depth));
  const middles = [0];
  for (let next = 1; places.some(({ line }) => line >= next); next++) {
    const ending = deepest(({ line, tile }) => line + tile.span === next) * PADDING.below;
    const starting = deepest(({ line }) => line === next) * PADDING.above;
    middles.push((middles.at(-1) ?? 0) + height + Math.max(ROW_GAP, ending + FRAME_GAP + starting));
  }
  return middles;
}
