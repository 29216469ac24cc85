/** Where constraints hold a provider to releases that may treat an argument otherwise than the bundled one. */
import { allows } from "../resolve/versions";
import { bundledCatalog } from "./catalog";
import { markAt } from "./change-marks";
import type { RowOf } from "./kinds/index";

export interface EarlierChange {
  readonly did: "replace" | "update";
  /** The first release that is known to agree with the bundled one. */
  readonly before: string;
  readonly isSure: boolean;
}

export function earlierChangeOf(
  type: string,
  path: readonly string[],
  constraints: readonly string[] = [],
): EarlierChange | undefined {
  for (const { did, before, surely } of rowsUnder(constraints, type, path)) {
    if (did === "default") continue;
    // Without a lock file, `init` takes the newest release that the constraints allow.
    const isSure = !!surely && allows(constraints, `>=${surely[0]}`) && !allows(constraints, `>${surely[1]}`);
    return { did, before, isSure };
  }
  return undefined;
}

export function mayHaveOtherDefault(type: string, path: readonly string[], constraints: readonly string[]): boolean {
  return rowsUnder(constraints, type, path).some(({ did }) => did === "default");
}

function rowsUnder(constraints: readonly string[], type: string, path: readonly string[]): RowOf<"earlier-release">[] {
  const rows = constraints.length > 0 ? bundledCatalog.rowsFor("earlier-release", type) : [];
  const name = rows.length > 0 && markAt(type, path)?.path;
  return name
    ? rows.filter(({ attributes, before }) => attributes.includes(name) && !allows(constraints, `>=${before}`))
    : [];
}
