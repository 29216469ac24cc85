/**
 * Groups a picture's items so that they can be folded: by module call and system, and if those are large, by file and
 * type.
 */
import { say } from "../messages/say";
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
const MOST_PARTS = 36;

export function isGroup(part: Part): part is Group {
  return "parts" in part;
}

export function callGroupId(address: string): string {
  return `${address} call`;
}

export function isCallGroup(id: string): boolean {
  return id.endsWith(callGroupId(""));
}

/** The parts at the top, for some of a picture's items. */
export function partsOf({ calls, files }: Picture, items: readonly Item[]): Part[] {
  const itemsIn = groupedBy(items, ({ module }) => module);
  const callsIn = new Map<string, Group[]>();
  const inside = (module: string): Part[] => {
    const parts = [...inSystems(module, itemsIn.get(module) ?? []), ...(callsIn.get(module) ?? []).reverse()];
    return subdivided(module, parts, criteriaFor(files, parts));
  };
  for (const { address, name, module, origin } of calls.toReversed()) {
    const parts = inside(address);
    const siblings = callsIn.get(module) ?? [];
    if (parts.length > 0) siblings.push(groupOf({ id: callGroupId(address), type: "module", name, origin }, parts));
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
      const head = {
        id,
        type: say("picture.group.system", { name: main.system.name }),
        name: main.name,
        origin: main.origin,
      };
      return [groupOf(head, subdivided(id, members, [byType]))];
    },
  );
}

interface Criterion {
  keyOf(part: Part): string;
  headOf(members: readonly Part[]): Pick<Group, "type" | "name" | "origin">;
}

const byType: Criterion = {
  keyOf: ({ type }) => type,
  headOf: ([first]) => ({ type: say("picture.group.type"), name: first?.type ?? "" }),
};

/** By file and then by type. If there are too many files, first by the first word of their names. */
function criteriaFor(files: readonly string[], parts: readonly Part[]): Criterion[] {
  const fileOf = ({ origin }: Part): string => files[origin?.file ?? -1]?.split("/").at(-1) ?? "";
  const headOf: Criterion["headOf"] = (members) => {
    const names = [...new Set(members.map(fileOf))];
    if (names.length > 1)
      return { type: say("picture.group.files", { count: names.length }), name: `${names.reduce(commonStartOf)}*` };
    return { type: say("picture.group.file"), name: names.join(), origin: members[0]?.origin };
  };
  const byFirstWord: Criterion = { keyOf: (part) => `${fileOf(part).split(/[-_.]/)[0]}*`, headOf };
  return [...(new Set(parts.map(fileOf)).size > MOST_PARTS ? [byFirstWord] : []), { keyOf: fileOf, headOf }, byType];
}

function commonStartOf(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}

/**
 * Groups parts until no level has more than `MOST_PARTS`. A group that is still too large is split by the next
 * criterion.
 */
function subdivided(id: string, parts: readonly Part[], [criterion, ...finer]: readonly Criterion[]): Part[] {
  if (parts.length <= MOST_PARTS) return [...parts];
  if (!criterion) return inRuns(id, parts);
  const sorted = groupedBy(parts, criterion.keyOf);
  if (sorted.size === 1) return subdivided(id, parts, finer);
  const groups = [...sorted].flatMap(([key, members]): Part[] => {
    const own = `${id} by ${key}`;
    return members.length > 1
      ? [groupOf({ ...criterion.headOf(members), id: own }, subdivided(own, members, finer))]
      : members;
  });
  return subdivided(id, groups, []);
}

/** With no criterion left, cuts the parts into runs of equal length, in source order. */
function inRuns(id: string, parts: readonly Part[]): Part[] {
  const length = Math.max(Math.ceil(Math.sqrt(parts.length)), Math.ceil(parts.length / MOST_PARTS));
  return Array.from({ length: Math.ceil(parts.length / length) }, (_, index) => {
    const run = parts.slice(index * length, (index + 1) * length);
    const own = `${id} run ${index}`;
    return groupOf(
      {
        id: own,
        type: say("picture.group.from", { name: run[0]?.name ?? "" }),
        name: say("picture.group.to", { name: run.at(-1)?.name ?? "" }),
      },
      subdivided(own, run, []),
    );
  });
}

function groupOf(head: Omit<Group, "parts" | "items">, parts: readonly Part[]): Group {
  return { ...head, parts, items: parts.flatMap((part) => (isGroup(part) ? part.items : part)) };
}
