/** Puts what applying a root does into its picture. */
import { type Verdict, worstFirst } from "../features/change-words";
import { say } from "../messages/say";
import { groupedBy } from "../text/groups";
import type { Place } from "../text/lines";
import type { Item, Picture } from "./picture";

interface DrawnChange extends Verdict {
  /** The address of its block, which has no keys. */
  readonly node: string;
  readonly place: Place;
}

/** A block that the text no longer has becomes an item without links, where it was. */
export function withChanges(picture: Picture, changes: readonly DrawnChange[]): Picture {
  const byNode = groupedBy(changes.toSorted(worstFirst), ({ node }) => node);
  const changesOf = (address: string): Verdict[] | undefined =>
    byNode.get(address)?.map(({ action, certain }) => ({ action, certain }));
  const files = [...picture.files];
  const drawn = new Set(picture.items.map(({ address }) => address));
  const deleted = [...byNode].flatMap(([address, [first]]): Item[] => {
    if (drawn.has(address) || !first) return [];
    const { path, range } = first.place;
    if (!files.includes(path)) files.push(path);
    const module = picture.calls.findLast((call) => address.startsWith(`${call.address}.`))?.address ?? "";
    const words = address.slice(module ? module.length + 1 : 0).split(".");
    return [
      {
        address,
        kind: "other",
        type: words.slice(0, -1).join("."),
        name: words.at(-1) ?? "",
        module,
        reason: say("picture.deleted"),
        properties: [],
        onCycle: false,
        origin: {
          id: `item ${address}`,
          file: files.indexOf(path),
          range: [range.start.line, range.start.character, range.end.line, range.end.character],
        },
      },
    ];
  });
  const items = [...picture.items, ...deleted].map((item) => ({ ...item, changes: changesOf(item.address) }));
  return { ...picture, files, items };
}
