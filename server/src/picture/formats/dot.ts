import { plain } from "../captions";
import type { LinkKind } from "../picture";
import type { Box, Scene } from "../scene";
import { PRINT } from "../style";
import { keysOf, linesOf, nested } from "./nesting";

const tinted = (colour: string): string => `color="${colour}" fillcolor="${colour}24"`;
const DATA = `shape=parallelogram margin=0 ${tinted(PRINT.faint)}`;
const OTHER = `style=dashed color="${PRINT.faint}"`;

const BOXES: Readonly<Record<Box["kind"], string>> = {
  Independent: `style="rounded,filled" ${tinted(PRINT.Independent)}`,
  Dependent: tinted(PRINT.Dependent),
  Binding: `shape=hexagon margin=0 ${tinted(PRINT.Binding)}`,
  data: DATA,
  lookup: DATA,
  "unseen-module": OTHER,
  other: OTHER,
  folded: `shape=folder ${tinted(PRINT.faint)}`,
};

const ARROWS: Readonly<Record<LinkKind, string>> = {
  reference: `color="${PRINT.faint}"`,
  "depends-on": `style=dashed color="${PRINT.dependsOn}"`,
  redundant: `style=dashed color="${PRINT.dependsOn}66"`,
  implied: `style=dotted color="${PRINT.faint}"`,
};

export function toDot(scene: Scene): string {
  const keyOf = keysOf(scene);
  const red = (onCycle: boolean): string => (onCycle ? ` color="${PRINT.cycle}" penwidth=2.5` : "");
  return [
    "digraph tfstrata {",
    `  graph [rankdir=RL fontname="sans-serif" style=rounded color="${PRINT.faint}"]`,
    '  node [shape=box style=filled fontname="sans-serif" fontsize=12]',
    ...nested(scene, {
      box: (box) => `${keyOf(box.id)} [label=${quoted(linesOf(box))} ${BOXES[box.kind]}${red(box.onCycle)}]`,
      open: ({ id, type, name }) => `subgraph cluster_${keyOf(id)} { label=${quoted([plain(`${type}: ${name}`)])}`,
      close: "}",
    }),
    ...scene.arrows.map(
      ({ from, to, kind, onCycle }) => `  ${keyOf(from)} -> ${keyOf(to)} [${ARROWS[kind]}${red(onCycle)}]`,
    ),
    "}\n",
  ].join("\n");
}

/** Graphviz reads entities and backslash escapes even in a plain label. */
function quoted(lines: readonly string[]): string {
  return `"${lines.map((line) => line.replaceAll("&", "&amp;").replace(/["\\]/g, "\\$&")).join("\\n")}"`;
}
