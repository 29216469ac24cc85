/** A type's default Layer and its label rows, with a team's rows laid over the bundled ones. */
import { say } from "../messages/say";
import { bundledCatalog, type Catalog } from "./catalog";
import type { LabelRow } from "./kinds/label";
import type { Layer } from "./model";

/** The Layer of a type, before looking at what one resource of it reads. */
export interface DefaultLayer {
  readonly layer: Layer;
  readonly parents: readonly string[];
  readonly reason: string;
}

export function defaultLayerOf(type: string, catalog: Catalog): DefaultLayer | undefined {
  const [row] = catalog.rowsFor("layer", type);
  if (!row) return undefined;
  const [bundled] = bundledCatalog.rowsFor("layer", type);
  return {
    layer: row.layer,
    parents: row.parents ?? (row.layer === "Independent" ? [] : (bundled?.parents ?? [])),
    reason: row.reason ?? say("layer.by-team", { layer: row.layer }),
  };
}

export function labelRowsFor(type: string, catalog: Catalog): LabelRow[] {
  const bundled = bundledCatalog.rowsFor("label", type);
  return catalog.rowsFor("label", type).filter((row) => !bundled.includes(row) || !isDropped(row.label, type, catalog));
}

/** Whether the team has turned off the bundled rows with this label. */
export function isDropped(label: LabelRow["label"], type: string, catalog: Catalog): boolean {
  return catalog.rowsFor("without", type).some(({ labels }) => labels.includes(label));
}
