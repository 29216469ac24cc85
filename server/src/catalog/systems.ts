/** The kinds of system, each put together from its `system` rows. */
import { bundledCatalog } from "./catalog";
import type { SystemRow } from "./kinds/system";
import { matcherOf } from "./patterns";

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
  const rows = bundledCatalog.allRows("system");
  return [...new Set(rows.flatMap(({ system }) => system ?? []))].map((name) => {
    const typesAs = (role: SystemRow["role"]): string[] =>
      rows.flatMap((row) => (row.role === role && (row.system ?? name) === name ? row.types : []));
    return {
      name,
      anchors: typesAs("anchor"),
      isMember: matcherOf([...typesAs("anchor").slice(1), ...typesAs("member")]),
      isUsed: matcherOf(typesAs("used")),
      isAttached: matcherOf(typesAs("attached")),
    };
  });
}
