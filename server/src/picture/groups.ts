/** The tree that a picture folds along: module calls and systems, and where those leave a crowd, files and types. */
import { groupedBy } from "../text/groups";
import type { Item, Origin, Picture } from "./picture";

export interface Group {
  /** Stays the same from one keystroke to the next, and is no item's address. */
  readonly id: string;
  readonly type: string;
  readonly name: string;
  readonly origin?: Origin;
  readonly parts: readonly Part[];
  /** At any depth. */
  readonly items: readonly Item[];
}

export type Part = Item | Group;

/** More parts than this, side by side, cannot be read. */
const CROWD = 36;

export function isGroup(part: Part): part is Group {
  return "parts" in part;
}

/** The parts at the top, for some of a picture's items. */
export function partsOf({ calls, files }: Picture, items: readonly Item[]): Part[] {
  const itemsIn = groupedBy(items, ({ module }) => module);
  const callsIn = new Map<string, Group[]>();
  const inside = (module: string): Part[] => {
    const parts = [...inSystems(module, itemsIn.get(module) ?? []), ...(callsIn.get(module) ?? []).reverse()];
    return bundled(module, parts, sortersFor(files, parts));
  };
  for (const { address, name, module, origin } of calls.toReversed()) {
    const parts = inside(address);
    const siblings = callsIn.get(module) ?? [];
    if (parts.length > 0) siblings.push(groupOf({ id: `${address} call`, type: "module", name, origin }, parts));
    callsIn.set(module, siblings);
  }
  return inside("");
}

function inSystems(module: string, items: readonly Item[]): Part[] {
  return [...groupedBy(items, ({ system, address }) => system?.anchor ?? address)].flatMap(
    ([anchor, members]): Part[] => {
      const main = members.find(({ address }) => address === anchor) ?? members[0];
      if (!main?.system || members.length < 2) return members;
      const id = `${module} system ${anchor}`;
      const head = { id, type: `${main.system.name} system`, name: main.name, origin: main.origin };
      return [groupOf(head, bundled(id, members, [byType]))];
    },
  );
}

interface Sorter {
  keyOf(part: Part): string;
  headOf(members: readonly Part[]): Pick<Group, "type" | "name" | "origin">;
}

const byType: Sorter = {
  keyOf: ({ type }) => type,
  headOf: ([first]) => ({ type: "by type", name: first?.type ?? "" }),
};

/** By file, and where there is a crowd of files, before that by the first word of their names. */
function sortersFor(files: readonly string[], parts: readonly Part[]): Sorter[] {
  const fileOf = ({ origin }: Part): string => files[origin?.file ?? -1]?.split("/").at(-1) ?? "";
  const headOf: Sorter["headOf"] = (members) => {
    const names = [...new Set(members.map(fileOf))];
    if (names.length > 1) return { type: `${names.length} files`, name: `${names.reduce(commonStartOf)}*` };
    return { type: "file", name: names.join(), origin: members[0]?.origin };
  };
  const byFirstWord: Sorter = { keyOf: (part) => `${fileOf(part).split(/[-_.]/)[0]}*`, headOf };
  return [...(new Set(parts.map(fileOf)).size > CROWD ? [byFirstWord] : []), { keyOf: fileOf, headOf }, byType];
}

function commonStartOf(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}

/** Leaves no crowd at any depth. Each sorter takes on the crowds that the one before it has left. */
function bundled(id: string, parts: readonly Part[], [sorter, ...finer]: readonly Sorter[]): Part[] {
  if (parts.length <= CROWD) return [...parts];
  if (!sorter) return inRuns(id, parts);
  const sorted = groupedBy(parts, sorter.keyOf);
  if (sorted.size === 1) return bundled(id, parts, finer);
  const bundles = [...sorted].flatMap(([key, members]): Part[] => {
    const own = `${id} by ${key}`;
    return members.length > 1
      ? [groupOf({ ...sorter.headOf(members), id: own }, bundled(own, members, finer))]
      : members;
  });
  return bundled(id, bundles, []);
}

/** The last resort: neighbours in the source stay together. */
function inRuns(id: string, parts: readonly Part[]): Part[] {
  const length = Math.max(Math.ceil(Math.sqrt(parts.length)), Math.ceil(parts.length / CROWD));
  return Array.from({ length: Math.ceil(parts.length / length) }, (_, index) => {
    const run = parts.slice(index * length, (index + 1) * length);
    const own = `${id} run ${index}`;
    return groupOf({ id: own, type: `from ${run[0]?.name}`, name: `to ${run.at(-1)?.name}` }, bundled(own, run, []));
  });
}

function groupOf(head: Omit<Group, "parts" | "items">, parts: readonly Part[]): Group {
  return { ...head, parts, items: parts.flatMap((part) => (isGroup(part) ? part.items : part)) };
}
