/** The Layer that a type has by nature, before what one resource of it reads: `types | layer | parents | reason`. */
import type { Layer } from "./model";
import { rowsIn, wordsOf } from "./rows";
import { teamRowsFor } from "./team-lookup";
import type { TeamRows } from "./team-rows";

export interface Nature {
  readonly layer: Layer;
  /** The arguments that name a parent, or what a Binding connects. They are no options, whatever the schema says. */
  readonly parents: readonly string[];
  readonly reason: string;
}

const bundledNaturesOf = rowsIn("layers", ([layer, parents, reason = ""]): Nature => {
  return { layer: layer as Layer, parents: wordsOf(parents), reason };
});

export function natureOf(type: string, teamRows: TeamRows | undefined): Nature | undefined {
  const [bundled] = bundledNaturesOf(type);
  const row = teamRowsFor(type, teamRows).find(({ layer }) => layer);
  if (!row?.layer) return bundled;
  return {
    layer: row.layer,
    parents: row.parents ?? (row.layer === "Independent" ? [] : (bundled?.parents ?? [])),
    reason: row.reason ?? `The catalog in .tfstrata.json makes it ${row.layer}.`,
  };
}
