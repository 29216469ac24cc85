import { LAYERS } from "../../catalog/model";
import { groupedBy } from "../../text/groups";
import type { Arrow } from "../arrows";
import { plain } from "../captions";
import type { Box, Scene } from "../scene";
import { PRINT } from "../style";
import { keysOf, linesOf, nested } from "./nesting";

const BRACKETS: Readonly<Record<Box["kind"], readonly [string, string]>> = {
  Independent: ["([", "]):::Independent"],
  Dependent: ["[", "]:::Dependent"],
  Binding: ["{{", "}}:::Binding"],
  data: ["[/", "/]:::plain"],
  lookup: ["[/", "/]:::plain"],
  "unseen-module": ["(", "):::plain"],
  other: ["(", "):::plain"],
  folded: ["[[", "]]:::plain"],
};

export function toMermaid(scene: Scene): string {
  const { boxes, arrows } = scene;
  const keyOf = keysOf(scene);
  const styled = groupedBy(arrows.entries(), ([, arrow]) => styleOf(arrow));
  const tinted = (name: string, colour: string): string => `  classDef ${name} stroke:${colour},fill:${colour}24`;
  return [
    "flowchart RL",
    ...nested(scene, {
      box: (box) => `${keyOf(box.id)}${BRACKETS[box.kind][0]}${quoted(linesOf(box))}${BRACKETS[box.kind][1]}`,
      open: ({ id, type, name }) => `subgraph ${keyOf(id)}[${quoted([plain(`${type}: ${name}`)])}]`,
      close: "end",
    }),
    ...arrows.map(({ from, to, kind }) => `  ${keyOf(from)} ${kind === "reference" ? "-->" : "-.->"} ${keyOf(to)}`),
    ...LAYERS.map((layer) => tinted(layer, PRINT[layer])),
    tinted("plain", PRINT.faint),
    ...boxes.flatMap(({ id, onCycle }) =>
      onCycle ? `  style ${keyOf(id)} stroke:${PRINT.cycle},stroke-width:3px` : [],
    ),
    ...[...styled].flatMap(([style, same]) => (style ? `  linkStyle ${same.map(([index]) => index)} ${style}` : [])),
    "",
  ].join("\n");
}

function styleOf({ kind, onCycle }: Arrow): string | undefined {
  if (onCycle) return `stroke:${PRINT.cycle},stroke-width:3px`;
  if (kind === "depends-on") return `stroke:${PRINT.dependsOn},stroke-width:2px`;
  return kind === "redundant" ? `stroke:${PRINT.dependsOn},opacity:0.4` : undefined;
}

/** A label may hold HTML, Markdown, icons and formulas, so all but plain words goes as entities. */
function quoted(lines: readonly string[]): string {
  const markup = /[^\p{L}\p{N} .()_-]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[-\d]|(?<=direction) /gu;
  return `"${lines.map((line) => line.replace(markup, (char) => `#${char.codePointAt(0)};`)).join("<br>")}"`;
}
