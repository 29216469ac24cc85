/** What the shapes, marks and lines of a scene mean. It lists only those that the scene has, and the Layers. */
import { LAYERS, type Layer, PROPERTIES } from "../catalog/model";
import { arrowFigure, type Figure, figure, markFigure } from "./figures";
import { outlineOf } from "./paths";
import type { LinkKind } from "./picture";
import type { Box, Scene } from "./scene";

export interface LegendEntry {
  /** Around the origin, at most 28 wide and 16 high. */
  readonly sample: Figure;
  readonly text: string;
}

const LAYER_TEXTS: Readonly<Record<Layer, string>> = {
  Independent: "Independent: needs nothing",
  Dependent: "Dependent: needs another first",
  Binding: "Binding: connects others",
};

const ARROW_TEXTS: readonly (readonly [LinkKind, string])[] = [
  ["reference", "waits for"],
  ["depends-on", "depends_on"],
  ["redundant", "redundant depends_on"],
  ["implied", "order of a module or provider"],
];

export function legendOf({ boxes, arrows }: Scene): LegendEntry[] {
  const has = (...kinds: Box["kind"][]): boolean => boxes.some(({ kind }) => kinds.includes(kind));
  return [
    ...LAYERS.map((layer) => shapeEntry(layer, LAYER_TEXTS[layer])),
    ...(has("data", "lookup") ? [shapeEntry("data", "data source")] : []),
    ...(has("unseen-module") ? [shapeEntry("unseen-module", "module out of sight")] : []),
    ...(has("folded") ? [shapeEntry("folded", "folded: the bar shows its Layers")] : []),
    ...ARROW_TEXTS.filter(([kind]) => arrows.some((arrow) => arrow.kind === kind)).map(([kind, text]) =>
      arrowEntry(kind, false, text),
    ),
    ...(boxes.some(({ onCycle }) => onCycle) ? [arrowEntry("reference", true, "cycle")] : []),
    ...PROPERTIES.filter((name) => boxes.some(({ marks }) => marks.includes(name))).map((name) => ({
      sample: markFigure(name, 6, 0),
      text: name,
    })),
  ];
}

function shapeEntry(kind: Box["kind"], text: string): LegendEntry {
  const shape = figure("path", { class: "shape", d: outlineOf(kind, 26, 14) });
  return { sample: figure("g", { class: `box ${kind}` }, shape), text };
}

function arrowEntry(kind: LinkKind, onCycle: boolean, text: string): LegendEntry {
  const route = [14, -14].map((x) => ({ x, y: 0 }));
  return { sample: arrowFigure({ kind, onCycle, reason: text, count: 1 }, route, "right"), text };
}
