/** The kinds of system, from `server/data/systems.txt`: `name | role | types`. A line for `*` is for every kind. */
import { groupedBy } from "../text/groups";
import { cellsIn, matcherOf, wordsOf } from "./rows";

export interface SystemKind {
  readonly name: string;
  /** The types that a system is named after. A later one starts a system only where no earlier one took it in. */
  readonly anchors: readonly string[];
  /** It belongs to the system that it is connected to. */
  readonly isMember: (type: string) => boolean;
  /** It belongs to a system that alone reads it. */
  readonly isUsed: (type: string) => boolean;
  /** It belongs to a system when it reads that one alone. */
  readonly isAttached: (type: string) => boolean;
}

let kinds: readonly SystemKind[] | undefined;

export function systemKinds(): readonly SystemKind[] {
  kinds ??= readKinds();
  return kinds;
}

function readKinds(): SystemKind[] {
  const byName = groupedBy(cellsIn("systems.txt"), ([name = ""]) => name);
  const common = byName.get("*") ?? [];
  byName.delete("*");
  return [...byName].map(([name, own]) => {
    const typesAs = (role: string): string[] =>
      [...own, ...common].flatMap((cells) => (cells[1] === role ? wordsOf(cells[2]) : []));
    return {
      name,
      anchors: typesAs("anchor"),
      isMember: matcherOf([...typesAs("anchor").slice(1), ...typesAs("member")]),
      isUsed: matcherOf(typesAs("used")),
      isAttached: matcherOf(typesAs("attached")),
    };
  });
}
