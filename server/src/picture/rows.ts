/** Deals boxes into rows, each below all that it waits for. */
import { groupedBy } from "../text/groups";

export interface Ends {
  readonly from: string;
  readonly to: string;
}

/** Each box takes the first row with room below what it waits for. Then it sinks towards what waits for it. */
export function rowsOf(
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
