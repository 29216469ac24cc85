/** What the shapes, marks and lines of a scene mean. It lists only those that the scene has, and the Layers. */

import { LAYERS, PROPERTIES, type PropertyName } from "../catalog/model";
import { worstFirst } from "../features/change-words";
import { type Message, say } from "../messages/say";
import { SIGNS } from "./captions";
import { arrowFigure, changeFigure, type Figure, figure, markFigure } from "./figures";
import { outlineOf } from "./paths";
import type { LinkKind } from "./picture";
import type { Box, Scene } from "./scene";

export interface LegendEntry {
  /** Around the origin, at most 28 wide and 16 high. */
  readonly sample: Figure;
  readonly text: Message | PropertyName;
}

const ARROW_KINDS: readonly LinkKind[] = ["reference", "depends-on", "redundant", "implied"];

export function legendOf({ boxes, arrows }: Scene): LegendEntry[] {
  const has = (...kinds: Box["kind"][]): boolean => boxes.some(({ kind }) => kinds.includes(kind));
  const changes = boxes.flatMap(({ change }) => change ?? []).sort(worstFirst);
  const doubted = changes.find(({ certain }) => !certain);
  return [
    ...[...new Set(changes.map(({ action }) => action))].map((action) => ({
      sample: changeFigure({ action, certain: true }, SIGNS[action], 0),
      text: say(`changes.${action}`),
    })),
    ...(doubted ? [{ sample: changeFigure(doubted, "?", 0), text: say("legend.perhaps") }] : []),
    ...LAYERS.map((layer) => shapeEntry(layer, say(`legend.${layer}`))),
    ...(has("data", "lookup") ? [shapeEntry("data", say("legend.data"))] : []),
    ...(has("unseen-module") ? [shapeEntry("unseen-module", say("legend.unseen-module"))] : []),
    ...(has("folded") ? [shapeEntry("folded", say("legend.folded"))] : []),
    ...(boxes.some(({ isOff }) => isOff) ? [shapeEntry("Dependent", say("legend.off"), "off")] : []),
    ...ARROW_KINDS.filter((kind) => arrows.some((arrow) => arrow.kind === kind)).map((kind) =>
      arrowEntry(kind, false, say(`legend.${kind}`)),
    ),
    ...(boxes.some(({ onCycle }) => onCycle) ? [arrowEntry("reference", true, say("legend.cycle"))] : []),
    ...PROPERTIES.filter((name) => boxes.some(({ marks }) => marks.includes(name))).map((name) => ({
      sample: markFigure(name, 6, 0),
      text: name,
    })),
  ];
}

function shapeEntry(kind: Box["kind"], text: Message, look = ""): LegendEntry {
  const shape = figure("path", { class: "shape", d: outlineOf(kind, 26, 14) });
  return { sample: figure("g", { class: `box ${kind} ${look}`.trim() }, shape), text };
}

function arrowEntry(kind: LinkKind, onCycle: boolean, text: Message): LegendEntry {
  const route = [14, -14].map((x) => ({ x, y: 0 }));
  return { sample: arrowFigure({ kind, onCycle, reason: text, count: 1 }, route, "right"), text };
}
