/**
 * Packs boxes into rows of a given width, each below all that it waits for. dagre makes a row as wide as its rank,
 * which a narrow panel can show only in small print.
 */
import { groupedBy } from "../text/groups";
import type { Area, Point, Size } from "./geometry";

export interface Packed {
  readonly areas: ReadonlyMap<string, Area>;
  /** Where an arrow passes each row between its ends: in a gap between two boxes. */
  viaOf(from: string, to: string): Point[];
}

type Ends = { readonly from: string; readonly to: string };

const LEAST_GAP = 14;
const ROW_GAP = 30;
const SWEEPS = 4;

export function packedInRows(sizes: ReadonlyMap<string, Size>, arrows: readonly Ends[], width: number): Packed {
  const widthOf = (id: string): number => sizes.get(id)?.width ?? 0;
  const rows = rowsOf([...sizes.keys()], arrows, (row) => sum(row.map((id) => widthOf(id) + LEAST_GAP)) <= width);
  const rowHeight = Math.max(...[...sizes.values()].map(({ height }) => height)) + ROW_GAP;
  const areas = new Map<string, Area>();
  const place = (row: readonly string[], index: number): void => {
    const gap = (width - sum(row.map(widthOf))) / (row.length + 1);
    let left = gap;
    for (const id of row) {
      areas.set(id, { ...(sizes.get(id) as Size), x: left + widthOf(id) / 2, y: index * rowHeight });
      left += widthOf(id) + gap;
    }
  };
  const areaOf = (id: string): Area => areas.get(id) as Area;
  const pullOn = (id: string): number => {
    const others = arrows.flatMap(({ from, to }) => (from === id ? to : to === id ? from : []));
    return others.length > 0 ? sum(others.map((other) => areaOf(other).x)) / others.length : areaOf(id).x;
  };
  rows.forEach(place);
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (const [index, row] of rows.entries())
      place(
        row.sort((a, b) => pullOn(a) - pullOn(b)),
        index,
      );

  const uses = new Map<string, number>();
  function viaOf(fromId: string, toId: string): Point[] {
    const [from, to] = [areaOf(fromId), areaOf(toId)];
    const between = rows.map((row) => row.map(areaOf)).filter(([{ y } = from]) => (y - from.y) * (y - to.y) < 0);
    let last = from.x;
    return (from.y < to.y ? between : between.reverse()).map((row) => {
      const y = row[0]?.y ?? 0;
      const edges = [0, ...row.flatMap((box) => [box.x - box.width / 2, box.x + box.width / 2]), width];
      const gaps = Array.from({ length: row.length + 1 }, (_, index) => edges.slice(2 * index, 2 * index + 2));
      const spots = gaps.map(([left = 0, right = 0]) => {
        const key = `${y} ${left}`;
        const taken = uses.get(key) ?? 0;
        // Each further arrow in a gap keeps to one side of the middle, in turn.
        const aside = Math.min(4 * Math.ceil(taken / 2), (right - left) / 2 - 2) * (taken % 2 === 0 ? -1 : 1);
        return { key, taken, x: (left + right) / 2 + aside };
      });
      const detour = ({ x, taken }: (typeof spots)[number]): number => Math.hypot(x - last, x - to.x) + 12 * taken;
      const best = spots.reduce((a, b) => (detour(b) < detour(a) ? b : a));
      uses.set(best.key, best.taken + 1);
      last = best.x;
      return { x: best.x, y };
    });
  }
  return { areas, viaOf };
}

/** Each box takes the first row with room below what it waits for. Then it sinks towards what waits for it. */
function rowsOf(
  ids: readonly string[],
  arrows: readonly Ends[],
  fits: (row: readonly string[]) => boolean,
): string[][] {
  const [leaving, arriving] = [groupedBy(arrows, ({ from }) => from), groupedBy(arrows, ({ to }) => to)];
  const rows: string[][] = [];
  const rowOf = new Map<string, number>();
  const put = (id: string, index: number): void => {
    rows[index] = [...(rows[index] ?? []), id];
    rowOf.set(id, index);
  };
  const hasRoom = (id: string, index: number): boolean => !rows[index]?.length || fits([...rows[index], id]);
  const seen = new Set<string>();
  // Only a small scene is packed, so this may recurse. On a cycle, the box that is met first comes lowest.
  const visit = (id: string): void => {
    if (seen.has(id)) return;
    seen.add(id);
    const awaited = (leaving.get(id) ?? []).map(({ to }) => to);
    awaited.forEach(visit);
    let index = Math.max(-1, ...awaited.map((each) => rowOf.get(each) ?? -1)) + 1;
    while (!hasRoom(id, index)) index++;
    put(id, index);
  };
  ids.forEach(visit);
  for (const [id, index] of [...rowOf].reverse()) {
    const waiting = (arriving.get(id) ?? []).map(({ from }) => rowOf.get(from) ?? 0);
    let lower = waiting.length > (leaving.get(id)?.length ?? 0) ? Math.min(...waiting) - 1 : index;
    while (lower > index && !hasRoom(id, lower)) lower--;
    if (lower <= index) continue;
    rows[index] = rows[index]?.filter((each) => each !== id) ?? [];
    put(id, lower);
  }
  return rows.filter((row) => row.length > 0);
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}
