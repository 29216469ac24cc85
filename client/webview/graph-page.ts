/** The page of the graph view: what each click, key and new picture does. */
import type { Drawing } from "../../server/src/picture/layout";
import type { Origin, Picture } from "../../server/src/picture/picture";
import { counted } from "../../server/src/text/words";
import { Canvas } from "./canvas";
import { html } from "./dom";
import { Draughtsman } from "./draughtsman";
import { detailsFor, legendFor } from "./footer";
import { boxTowards, DIRECTIONS } from "./keyboard";
import type { FromView } from "./messages";
import { Search } from "./search";
import { Toolbar } from "./toolbar";
import { Viewpoint } from "./viewpoint";

const ZOOM_STEP = 1.25;

export class GraphPage {
  private readonly canvas = new Canvas((id, isOnHandle) => this.click(id, isOnHandle));
  private readonly details = html("section", { id: "details", ariaLive: "polite" });
  private readonly legend = html("ul", { id: "legend", ariaLabel: "Legend" });
  private readonly search = new Search();
  private readonly draughtsman: Draughtsman;
  private readonly toolbar = new Toolbar({
    search: (text) => this.find(text),
    nextMatch: (step) => this.goTo(this.search.next(this.picture, step)),
    leaveSearch: () => this.canvas.element.focus(),
    toggleFocus: () => this.toggleFocus(),
    focusOnCycles: () => this.change("fit", () => this.viewpoint.focusOn("cycles")),
    foldAll: () => this.foldEach(this.drawing?.scene.frames, true),
    unfoldLevel: () => this.foldEach(this.drawing?.scene.boxes, false),
    fit: () => this.change("fit-all", () => {}),
    showLookups: (areShown) => this.change("fit", () => Object.assign(this.viewpoint, { lookups: areShown })),
  });
  private viewpoint = new Viewpoint();
  private root: string | undefined;
  private picture: Picture | undefined;
  private drawing: Drawing | undefined;
  /** What the camera does when the next drawing arrives. */
  private move: "fit" | "fit-all" | "stay" | "to-selection" = "fit";

  constructor(
    workerUrl: string,
    private readonly post: (message: FromView) => void,
  ) {
    this.draughtsman = new Draughtsman(workerUrl, {
      onDrawing: (drawing) => this.show(drawing),
      onFailure: (message) => this.say(`This could not be laid out. Fold it, or focus on a part. ${message}`),
    });
    document.body.append(this.toolbar.element, html("main", {}, this.canvas.element), this.legend, this.details);
    this.canvas.element.addEventListener("keydown", (event) => this.press(event));
    new ResizeObserver(() => this.canvas.camera.isMoved || this.fit()).observe(this.canvas.element);
    addEventListener("focus", () => document.activeElement === document.body && this.canvas.element.focus());
  }

  setPicture(root: string | undefined, picture: Picture | undefined): void {
    if (root !== this.root) [this.viewpoint, this.move] = [new Viewpoint(), "fit"];
    [this.root, this.picture] = [root, picture];
    if (picture && !this.viewpoint.isInSight(picture)) this.change("fit", () => this.viewpoint.focusOn(undefined));
    else if (picture) this.change(this.move, () => {});
    else {
      this.drawing = undefined;
      this.canvas.draw(undefined);
      this.say("Open a Terraform file to see the graph of its root module.");
    }
  }

  focusOn(address: string): void {
    this.change("fit", () => {
      this.viewpoint.focusOn({ addresses: [address], name: address });
      this.viewpoint.selected = this.viewpoint.reveal = address;
    });
  }

  private change(move: GraphPage["move"], act: () => void): void {
    act();
    if (!this.picture) return;
    this.move = move;
    this.canvas.element.ariaBusy = "true";
    const { picture, canvas, drawing } = this;
    const room = { width: canvas.element.clientWidth, height: canvas.element.clientHeight };
    const flow = move.startsWith("fit") ? undefined : drawing?.layout.flow;
    this.draughtsman.draw({ picture, view: this.viewpoint.viewOf(picture), flow, room });
  }

  private show(drawing: Drawing): void {
    const { viewpoint, canvas, toolbar, move } = this;
    const [was, is] = [this.drawing, drawing].map((each) => each?.layout.areas.get(viewpoint.selected ?? ""));
    this.drawing = drawing;
    this.move = "stay";
    viewpoint.keep(drawing.scene);
    canvas.draw(drawing);
    canvas.element.ariaBusy = "false";
    this.legend.replaceChildren(...legendFor(drawing.scene));
    toolbar.lookups.checked = drawing.scene.lookups;
    toolbar.cycles.hidden = viewpoint.focus === "cycles" || !this.picture?.items.some(({ onCycle }) => onCycle);
    this.select(viewpoint.selected);
    this.find(toolbar.search.value);
    if (move.startsWith("fit") || (move === "stay" && !canvas.camera.isMoved && !is)) this.fit(move === "fit-all");
    else if (was && is) canvas.camera.follow(was, is);
    if (move === "to-selection" && is) canvas.camera.bringIntoView(is, this.covered());
  }

  private select(id: string | undefined): void {
    const { viewpoint, drawing, toolbar } = this;
    if (!drawing) return;
    viewpoint.selected = id;
    const arrows = drawing.scene.arrows.filter((arrow) => [arrow.id, arrow.from, arrow.to].includes(id ?? ""));
    this.canvas.mark("selected", id === undefined ? [] : [id]);
    this.canvas.mark("near", viewpoint.focus ? [] : arrows.map((arrow) => arrow.id));
    this.details.replaceChildren(...detailsFor(drawing.scene, id, ({ origin }) => this.open(origin)));
    toolbar.focus.textContent = viewpoint.focus ? "Show all" : "Focus";
    toolbar.focus.disabled = !viewpoint.focus && !drawing.scene.boxes.some((box) => box.id === id);
  }

  private click(id: string | undefined, isOnHandle: boolean): void {
    this.select(id);
    const { boxes = [], frames = [], arrows = [] } = this.drawing?.scene ?? {};
    const origin = [...boxes, ...frames, ...arrows].find((each) => each.id === id)?.origin;
    if (origin && !isOnHandle) this.open(origin);
    else this.toggleFold(id);
  }

  private press(event: KeyboardEvent): void {
    const { viewpoint, drawing, canvas } = this;
    if (!drawing || event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = DIRECTIONS[event.key];
    const actions: Record<string, () => void> = {
      Enter: () => this.click(viewpoint.selected, false),
      " ": () => this.toggleFold(viewpoint.selected),
      f: () => this.toggleFocus(),
      "/": () => this.toolbar.search.focus(),
      "+": () => canvas.camera.zoomBy(ZOOM_STEP),
      "=": () => canvas.camera.zoomBy(ZOOM_STEP),
      "-": () => canvas.camera.zoomBy(1 / ZOOM_STEP),
      "0": () => this.change("fit-all", () => {}),
      Escape: () => (viewpoint.focus ? this.toggleFocus() : this.select(undefined)),
    };
    const action = direction ? () => this.step(boxTowards(drawing, viewpoint.selected, direction)) : actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  private step(id: string | undefined): void {
    this.select(id);
    const area = this.drawing?.layout.areas.get(id ?? "");
    if (area) this.canvas.camera.bringIntoView(area, this.covered());
  }

  /** A folded box unfolds. Anything else folds the frame that it is, or is in. */
  private toggleFold(id: string | undefined): void {
    const { boxes = [], frames = [] } = this.drawing?.scene ?? {};
    const box = boxes.find((each) => each.id === id);
    const group = box ? (box.kind === "folded" ? box.id : box.parent) : frames.find((each) => each.id === id)?.id;
    if (group === undefined) return;
    this.viewpoint.selected = group;
    this.change("to-selection", () => this.viewpoint.fold(group, box?.kind !== "folded"));
  }

  private foldEach(groups: readonly { readonly id: string }[] | undefined, isFolded: boolean): void {
    this.change("fit", () => {
      for (const { id } of groups ?? []) this.viewpoint.fold(id, isFolded);
    });
  }

  private toggleFocus(): void {
    const { viewpoint } = this;
    const box = this.drawing?.scene.boxes.find(({ id }) => id === viewpoint.selected);
    if (!viewpoint.focus && !box) return;
    viewpoint.reveal = box?.id;
    const focus = box && { addresses: box.holds, name: box.notes[0] ?? "" };
    this.change("fit", () => viewpoint.focusOn(viewpoint.focus ? undefined : focus));
  }

  private find(text: string): void {
    const { drawing, picture } = this;
    if (!drawing) return;
    this.search.setText(text);
    const found = new Set(this.search.matchesIn(picture));
    const boxes = drawing.scene.boxes.filter(({ holds }) => holds.some((address) => found.has(address)));
    this.canvas.mark(
      "found",
      boxes.map(({ id }) => id),
    );
    const hint = found.size > 0 ? " Enter goes to the next." : "";
    this.say(text.trim() ? `${counted(found.size, "match", "matches")}.${hint}` : this.summary(drawing));
  }

  private goTo(address: string | undefined): void {
    if (address === undefined) return;
    this.change("to-selection", () => {
      if (!this.drawing?.scene.boxes.some(({ holds }) => holds.includes(address))) this.viewpoint.focusOn(undefined);
      this.viewpoint.selected = this.viewpoint.reveal = address;
    });
  }

  private summary({ scene: { boxes, omitted } }: Drawing): string {
    const { focus } = this.viewpoint;
    if (boxes.length === 0) return "This root module has no resources.";
    const subject = focus === "cycles" ? "Only what is on a cycle." : focus && `Focus on ${focus.name}.`;
    const note = omitted.length > 0 ? ` Not drawn: ${counted(omitted.length, "arrow")} that others imply.` : "";
    return (subject ?? "An arrow points at what must exist first.") + note;
  }

  private fit(showsAll = false): void {
    const layout = this.drawing?.layout;
    if (!layout) return;
    const centre = layout.areas.get(this.viewpoint.selected ?? "") ?? { x: layout.width / 2, y: layout.height / 2 };
    this.canvas.camera.fit(layout, this.covered(), showsAll ? "all" : centre);
  }

  /** How much of the drawing's height the details hide. */
  private covered(): number {
    return Math.max(0, this.details.offsetHeight - this.legend.offsetHeight);
  }

  private say(text: string): void {
    this.toolbar.status.textContent = text;
  }

  private open({ file, range }: Origin): void {
    const uri = this.picture?.files[file];
    if (uri !== undefined) this.post({ type: "open", uri, range });
  }
}
