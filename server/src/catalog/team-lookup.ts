/** Apart from team-rows.ts, so that labelling does not load the schema's library. */
import { matcherOf } from "./rows";
import type { TeamRow, TeamRows } from "./team-rows";

/** The row with the type's own name first, then patterns in the order written. */
export function teamRowsFor(type: string, teamRows: TeamRows | undefined): TeamRow[] {
  return Object.entries(teamRows ?? {})
    .filter(([pattern]) => matcherOf([pattern])(type))
    .sort(([a], [b]) => Number(b === type) - Number(a === type))
    .map(([, row]) => row);
}
