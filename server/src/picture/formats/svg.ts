import { FONT_SIZE, widthOf } from "../captions";
import { type Figure, figure, figuresOf } from "../figures";
import { bestLayoutOf } from "../layout";
import { type LegendEntry, legendOf } from "../legend";
import type { Scene } from "../scene";
import { PRINT, styleSheetOf } from "../style";

const SCREEN = { width: 1400, height: 1000 };
const NARROWEST = 640;
const LEGEND_ROW = 22;
const MARGIN = 16;

export function toSvg(scene: Scene, { hasLegend = true } = {}): string {
  const layout = bestLayoutOf(scene, SCREEN);
  const width = Math.ceil(Math.max(layout.width, NARROWEST));
  const legend = legendFigures(hasLegend ? legendOf(scene) : [], width, layout.height + LEGEND_ROW / 2);
  const height = Math.ceil(legend.bottom + MARGIN);
  const svg = figure(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      "font-family": "sans-serif",
    },
    figure("style", {}, styleSheetOf(PRINT)),
    figure("rect", { class: "paper", width, height }),
    { ...figure("g", {}), children: figuresOf({ scene, layout }) },
    ...legend.figures,
  );
  return `${written(svg)}\n`;
}

function legendFigures(
  entries: readonly LegendEntry[],
  width: number,
  top: number,
): { figures: Figure[]; bottom: number } {
  let [x, y] = [MARGIN, top];
  const figures = entries.map(({ sample, text }) => {
    const needed = widthOf(text, FONT_SIZE.small) + 48;
    if (x + needed > width) [x, y] = [MARGIN, y + LEGEND_ROW];
    const transform = `translate(${x + 14} ${y})`;
    x += needed;
    return figure("g", { transform }, sample, figure("text", { x: 19, y: 4 }, text));
  });
  return { figures, bottom: y };
}

function written(part: Figure | string): string {
  if (typeof part === "string") return escaped(part);
  const attributes = Object.entries(part.attributes).map(([name, value]) => ` ${name}="${escaped(String(value))}"`);
  const end = part.shows === undefined ? "" : "\n";
  return `<${part.tag}${attributes.join("")}>${part.children.map(written).join("")}</${part.tag}>${end}`;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}
