/** How a drawing looks, in any palette. */
import type { Layer } from "../catalog/model";
import { FONT_SIZE } from "./captions";

export type Palette = Readonly<Record<Layer | "paper" | "ink" | "faint" | "cycle" | "dependsOn", string>>;

/** For files, which do not know the reader's theme. */
export const PRINT: Palette = {
  Independent: "#1a7f37",
  Dependent: "#0969da",
  Binding: "#8250df",
  paper: "#ffffff",
  ink: "#1f2328",
  faint: "#6e7781",
  cycle: "#d1242f",
  dependsOn: "#bc6b00",
};

export function styleSheetOf({
  Independent,
  Dependent,
  Binding,
  paper,
  ink,
  faint,
  cycle,
  dependsOn,
}: Palette): string {
  return `
text { fill: ${ink}; font-size: ${FONT_SIZE.small}px; }
.name { font-size: ${FONT_SIZE.name}px; font-weight: 600; }
.paper { fill: ${paper}; }
.box { color: ${faint}; }
.Independent { color: ${Independent}; }
.Dependent { color: ${Dependent}; }
.Binding { color: ${Binding}; }
.shape { fill: currentColor; fill-opacity: 0.14; stroke: currentColor; stroke-width: 1.5; }
.other .shape, .unseen-module .shape { fill-opacity: 0; stroke-dasharray: 4 3; }
.off .shape { fill-opacity: 0; stroke-dasharray: 1.5 3; }
.off > text { fill: ${faint}; text-decoration: line-through; }
.share { fill: currentColor; }
.mark circle { fill: ${ink}; stroke: ${paper}; }
.mark text { fill: ${paper}; font-size: 10px; font-weight: 700; }
.handle rect { fill: ${paper}; stroke: ${faint}; }
.handle path { stroke: ${ink}; stroke-width: 1.5; }
.border { fill: ${faint}; fill-opacity: 0.06; stroke: ${faint}; stroke-opacity: 0.5; }
.frame text { font-weight: 600; }
.frame .paper { fill-opacity: 0.8; }
.arrow { color: ${faint}; }
.line { fill: none; stroke: currentColor; stroke-width: 1.25; }
.head { fill: currentColor; }
.reach { fill: none; stroke: none; stroke-width: 12; pointer-events: stroke; }
.depends-on, .redundant { color: ${dependsOn}; }
.depends-on .line, .redundant .line { stroke-dasharray: 7 4; stroke-width: 2; }
.redundant { opacity: 0.6; }
.implied .line { stroke-dasharray: 1.5 4; stroke-width: 1.5; }
.arrow.cycle { color: ${cycle}; }
.cycle .line { stroke-width: 2.5; }
.cycle .shape { stroke: ${cycle}; stroke-width: 3; }
.change { color: ${faint}; }
.change.destroy, .change.replace { color: ${cycle}; }
.change.create, .change.import { color: ${Independent}; }
.change.update { color: ${dependsOn}; }
.change rect { fill: currentColor; stroke: currentColor; }
.change text { fill: ${paper}; font-weight: 700; }
.perhaps rect { fill: ${paper}; }
.perhaps text { fill: currentColor; }
.box.destroy .shape, .box.replace .shape { fill: ${cycle}; fill-opacity: 0.25; }
`;
}
