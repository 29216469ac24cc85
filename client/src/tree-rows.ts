/** The resources of a picture as the rows of a tree, in each of its three orders. */

import { LAYERS } from "../../server/src/catalog/model";
import { say } from "../../server/src/messages/say";
import type { Item, Origin, Picture } from "../../server/src/picture/picture";
import { groupedBy } from "../../server/src/text/groups";

export type Grouping = "layer" | "system" | "module";

export interface Heading {
  readonly id: string;
  readonly label: string;
  readonly kind: Grouping | (typeof LAYERS)[number];
  /** Of a module call. */
  readonly origin?: Origin;
  readonly rows: readonly Row[];
  /** Of resources and calls out of sight, at any depth. */
  readonly count: number;
}

export type Row = Heading | Item;

export function rowsOf(picture: Picture, grouping: Grouping): Row[] {
  const resources = picture.items.filter(({ kind }) => LAYERS.some((layer) => layer === kind));
  const unseen = picture.items.filter(({ kind }) => kind === "unseen-module");
  if (grouping === "module") return byModule(picture, [...unseen, ...resources]);
  const rows = grouping === "system" ? bySystem(resources) : byLayer(resources);
  return [...rows, ...headed({ id: "unseen", label: say("tree.unseen"), kind: "module" }, unseen)];
}

function byLayer(resources: readonly Item[]): Row[] {
  return LAYERS.flatMap((layer) =>
    headed(
      { id: layer, label: layer, kind: layer },
      resources.filter(({ kind }) => kind === layer),
    ),
  );
}

function bySystem(resources: readonly Item[]): Row[] {
  const systems = groupedBy(resources, ({ system }) => system && `${system.name}: ${system.anchor}`);
  const labels = [...systems.keys()].filter((label) => label !== undefined).sort();
  return [
    ...labels.flatMap((label) => headed({ id: label, label, kind: "system" }, systems.get(label) ?? [])),
    ...headed({ id: "none", label: say("tree.no-system"), kind: "system" }, systems.get(undefined) ?? []),
  ];
}

function byModule({ calls }: Picture, resources: readonly Item[]): Row[] {
  const resourcesIn = groupedBy(resources, ({ module }) => module);
  const callsIn = groupedBy(calls, ({ module }) => module);
  const inside = (module: string): Row[] => [
    ...(callsIn.get(module) ?? []).flatMap(({ address, name, origin }) =>
      headed({ id: address, label: `module.${name}`, kind: "module", origin }, inside(address)),
    ),
    ...(resourcesIn.get(module) ?? []),
  ];
  return inside("");
}

function headed(head: Pick<Heading, "id" | "label" | "kind" | "origin">, rows: readonly Row[]): Heading[] {
  const count = rows.reduce((sum, row) => sum + ("rows" in row ? row.count : 1), 0);
  return count > 0 ? [{ ...head, rows, count }] : [];
}
