/** A drawing as a tree of SVG elements. Text is never markup: a file escapes it, and the view makes text nodes. */

import type { PropertyName } from "../catalog/model";
import type { Verdict } from "../features/change-words";
import { say } from "../messages/say";
import type { Arrow } from "./arrows";
import { captionOf, FONT_SIZE, MARKS, plain, SIGNS, titleOf, widthOf } from "./captions";
import type { Area, Flow, Point } from "./geometry";
import type { Drawing } from "./layout";
import { arrowHead, curveThrough, outlineOf } from "./paths";
import type { Box, Frame } from "./scene";

export interface Figure {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly children: readonly (Figure | string)[];
  /** The id of the box, frame or arrow that it shows. */
  readonly shows?: string;
}

export function figure(tag: string, attributes: Figure["attributes"], ...children: Figure["children"]): Figure {
  return { tag, attributes, children };
}

/** From the back to the front. */
export function figuresOf({ scene, layout: { areas, routes, flow } }: Drawing): Figure[] {
  const placed = <Shown extends Frame>(all: readonly Shown[], draw: (each: Shown, area: Area) => Figure): Figure[] =>
    all.flatMap((each) => {
      const area = areas.get(each.id);
      return area ? { ...draw(each, area), shows: each.id } : [];
    });
  return [
    ...placed(scene.frames, (_, { x, y, width, height }) =>
      figure("rect", { class: "border", x: x - width / 2, y: y - height / 2, width, height, rx: 8 }),
    ).map((border) => ({ ...border, shows: undefined })),
    ...scene.arrows
      .toSorted((a, b) => Number(a.onCycle) - Number(b.onCycle))
      .map((arrow) => ({ ...arrowFigure(arrow, routes.get(arrow.id) ?? [], flow), shows: arrow.id })),
    ...placed(scene.frames, titleFigure),
    ...placed(scene.boxes, boxFigure),
  ];
}

export function arrowFigure(
  arrow: Pick<Arrow, "kind" | "onCycle" | "reason" | "count">,
  route: readonly Point[],
  flow: Flow,
): Figure {
  const d = curveThrough(route, flow);
  const more = arrow.count > 1 ? `\n${say("picture.arrow.more", { count: arrow.count - 1 })}` : "";
  return figure(
    "g",
    { class: `arrow ${arrow.kind}${arrow.onCycle ? " cycle" : ""}` },
    figure("title", {}, plain(arrow.reason) + more),
    figure("path", { class: "reach", d }),
    figure("path", { class: "line", d }),
    figure("path", { class: "head", d: arrowHead(route) }),
  );
}

export function markFigure(name: PropertyName, x: number, y: number): Figure {
  return figure(
    "g",
    { class: "mark", transform: `translate(${x} ${y})` },
    figure("circle", { r: 7.5 }),
    figure("text", { y: 3.5, "text-anchor": "middle" }, MARKS[name]),
  );
}

/** The sign and the word tell the action to those who cannot tell its colour. */
function labelOf({ action, certain }: Verdict): string {
  return `${SIGNS[action]} ${say(`changes.${action}`)}${certain ? "" : "?"}`;
}

export function changeFigure({ action, certain }: Verdict, text: string, y: number): Figure {
  const width = widthOf(text, FONT_SIZE.small) + 12;
  return figure(
    "g",
    { class: `change ${action}${certain ? "" : " perhaps"}`, transform: `translate(0 ${y})` },
    figure("rect", { x: -width / 2, y: -8, width, height: 16, rx: 4 }),
    figure("text", { y: 4, "text-anchor": "middle" }, text),
  );
}

function boxFigure(box: Box, { x, y, width, height }: Area): Figure {
  const { small, name } = captionOf(box);
  const { change } = box;
  const d = outlineOf(box.kind, width, height);
  const centred = { "text-anchor": "middle" };
  const left = 30 - width / 2;
  const inside =
    box.kind === "folded"
      ? [
          handleFigure("M-4 0h8M0 -4v8", left - 15, -4),
          figure("text", { class: "name", x: left, y: -7 }, name),
          figure("text", { x: left, y: 9 }, small),
          ...shareFigures(box, left, height / 2 - 10, width - 40),
        ]
      : [figure("text", { ...centred, y: -3 }, small), figure("text", { ...centred, class: "name", y: 13 }, name)];
  return figure(
    "g",
    {
      class: `box ${box.kind}${box.onCycle ? " cycle" : ""}${box.isOff ? " off" : ""}${change ? ` ${change.action}` : ""}`,
      transform: `translate(${x} ${y})`,
    },
    figure("title", {}, box.notes.map(plain).join("\n")),
    figure("path", { class: "paper", d }),
    figure("path", { class: "shape", d }),
    ...inside,
    ...(change ? [changeFigure(change, labelOf(change), -height / 2 - 3)] : []),
    ...box.marks.toReversed().map((mark, index) => markFigure(mark, width / 2 - 14 - index * 16, height / 2 + 3)),
  );
}

/** A bar that shows how many of a folded box's resources each Layer has. */
function shareFigures({ layers }: Box, left: number, y: number, width: number): Figure[] {
  const total = layers.reduce((sum, { count }) => sum + count, 0);
  let x = left;
  return layers.flatMap(({ layer, count }) => {
    if (count === 0) return [];
    const share = figure("rect", { class: `share ${layer}`, x, y, width: (width * count) / total, height: 5 });
    x += (width * count) / total;
    return share;
  });
}

/** It stands on the frame's upper border, where no box is. */
function titleFigure(frame: Frame, { x, y, width, height }: Area): Figure {
  const title = titleOf(frame);
  return figure(
    "g",
    { class: "frame", transform: `translate(${x - width / 2 + 18} ${y - height / 2})` },
    figure("rect", {
      class: "paper",
      x: -11,
      y: -9,
      width: widthOf(title, FONT_SIZE.small * 1.12) + 28,
      height: 18,
      rx: 4,
    }),
    handleFigure("M-4 0h8", 0, 0),
    figure("text", { x: 13, y: 4 }, title),
  );
}

function handleFigure(d: string, x: number, y: number): Figure {
  return figure(
    "g",
    { class: "handle", transform: `translate(${x} ${y})` },
    figure("rect", { x: -8, y: -8, width: 16, height: 16, rx: 3 }),
    figure("path", { d }),
  );
}
