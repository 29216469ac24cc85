/** The drawing on the screen, with its selection. */
import { say } from "../../server/src/messages/say";
import { figure, figuresOf } from "../../server/src/picture/figures";
import type { Drawing } from "../../server/src/picture/layout";
import { Camera } from "./camera";
import { svg } from "./dom";

export class Canvas {
  readonly element = svg(
    figure("svg", {
      id: "canvas",
      tabindex: 0,
      role: "application",
      "aria-label": say("view.canvas"),
    }),
  );
  private readonly world = svg(figure("g", { id: "world" }));
  readonly camera = new Camera(this.element, this.world);
  private readonly shapes = new Map<string, SVGElement>();

  constructor(onClick: (id: string | undefined, isOnHandle: boolean, adds: boolean) => void) {
    this.element.append(this.world);
    this.element.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
      if (!(target instanceof Element)) return;
      this.element.focus();
      onClick(
        target.closest<SVGElement>("[data-id]")?.dataset.id,
        target.closest(".handle") !== null,
        ctrlKey || metaKey || shiftKey,
      );
    });
  }

  draw(drawing: Drawing | undefined): void {
    this.shapes.clear();
    this.world.replaceChildren();
    for (const each of drawing ? figuresOf(drawing) : []) {
      const shape = this.world.appendChild(svg(each));
      if (each.shows === undefined) continue;
      shape.dataset.id = each.shows;
      this.shapes.set(each.shows, shape);
    }
  }

  /** Gives a class to these, and to no others. */
  mark(name: "selected" | "near" | "found" | "picked", ids: Iterable<string>): void {
    const marked = new Set(ids);
    for (const [id, shape] of this.shapes) shape.classList.toggle(name, marked.has(id));
    this.world.classList.toggle(`has-${name}`, marked.size > 0);
  }
}
