/** Under the drawing: the legend, and the details of the selection, which cover it. */

import { type Message, say } from "../../server/src/messages/say";
import type { Arrow } from "../../server/src/picture/arrows";
import { figure } from "../../server/src/picture/figures";
import { legendOf } from "../../server/src/picture/legend";
import type { Box, Scene } from "../../server/src/picture/scene";
import { groupedBy } from "../../server/src/text/groups";
import { button, html, svg } from "./dom";

const MOST_ARROWS = 12;

export function legendFor(scene: Scene): HTMLElement[] {
  return legendOf(scene).map(({ sample, text }) =>
    html("li", {}, svg(figure("svg", { viewBox: "-15 -9 30 18", "aria-hidden": "true" }, sample)), text),
  );
}

/** The buttons are also the keyboard's way to an arrow's source. */
export function detailsFor(scene: Scene, id: string | undefined, open: (arrow: Arrow) => void): HTMLElement[] {
  const arrow = scene.arrows.find((each) => each.id === id);
  if (arrow)
    return [html("p", {}, arrow.reason, arrow.count > 1 ? ` ${say("view.arrow-count", { count: arrow.count })}` : "")];
  const boxes = new Map(scene.boxes.map((box): [string, Box] => [box.id, box]));
  const [heading, ...notes] = boxes.get(id ?? "")?.notes ?? [];
  if (heading === undefined) return [];

  const order = (title: Message, near: "from" | "to", far: "from" | "to"): HTMLElement[] => {
    const all = [...scene.arrows, ...scene.omitted].filter((each) => each[near] === id);
    const arrows = [...groupedBy(all, (each) => each[far]).values()].flatMap((between) => between.slice(0, 1));
    const buttons = arrows.map((each) => button(boxes.get(each[far])?.notes[0] ?? "", each.reason, () => open(each)));
    const rest = buttons.splice(MOST_ARROWS);
    const more = button(say("view.more", { count: rest.length }), "", () => {
      more.replaceWith(...rest);
      rest[0]?.focus();
    });
    return arrows.length > 0 ? [html("p", {}, `${title} `, ...buttons, ...(rest.length > 0 ? [more] : []))] : [];
  };
  return [
    html("h2", {}, heading),
    ...notes.map((note) => html("p", {}, note)),
    ...order(say("view.waits-for"), "from", "to"),
    ...order(say("view.awaited-by"), "to", "from"),
  ];
}
