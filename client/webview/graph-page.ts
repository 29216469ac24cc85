/** The page of the graph view: what each click, key and new picture does. */
import { type Message, say, sentences } from "../../server/src/messages/say";
import { hubOf } from "../../server/src/picture/hub";
import type { Drawing } from "../../server/src/picture/layout";
import { blocksOf } from "../../server/src/picture/picks";
import type { Origin, Picture } from "../../server/src/picture/picture";
import { Canvas } from "./canvas";
import { html } from "./dom";
import { detailsFor, legendFor } from "./footer";
import { boxTowards, DIRECTIONS } from "./keyboard";
import { LayoutRunner } from "./layout-runner";
import type { FromView } from "./messages";
import { Search } from "./search";
import { Toolbar } from "./toolbar";
import { ViewState } from "./view-state";

const ZOOM_STEP = 1.25;
const RESIZE_PAUSE_MS = 150;

export class GraphPage {
  private readonly canvas = new Canvas((id, isOnHandle, adds) => (adds ? this.pick(id) : this.click(id, isOnHandle)));
  private readonly details = html("section", { id: "details", ariaLive: "polite" });
  private readonly legend = html("ul", { id: "legend", ariaLabel: say("view.legend") });
  private readonly search = new Search();
  private readonly layoutRunner: LayoutRunner;
  private readonly toolbar = new Toolbar({
    search: (text) => this.find(text),
    nextMatch: (step) => this.goTo(this.search.next(this.picture, step)),
    leaveSearch: () => this.canvas.element.focus(),
    toggleFocus: () => this.toggleFocus(),
    focusOnCycles: () => this.change("fit", () => this.state.focusOn("cycles")),
    focusOnChanges: () => this.change("fit", () => this.state.focusOn("changes")),
    foldAll: () => this.foldEach(this.drawing?.scene.frames, true),
    unfoldLevel: () => this.foldEach(this.drawing?.scene.boxes, false),
    refactor: () => this.refactor(),
    fit: () => this.change("fit-all", () => {}),
    showLookups: (areShown) => this.change("fit", () => Object.assign(this.state, { lookups: areShown })),
  });
  private state = new ViewState();
  private resizing: ReturnType<typeof setTimeout> | undefined;
  private root: string | undefined;
  private picture: Picture | undefined;
  private drawing: Drawing | undefined;
  /** What the camera does when the next drawing arrives. */
  private move: "fit" | "fit-all" | "stay" | "to-selection" = "fit";

  constructor(
    workerUrl: string,
    private readonly post: (message: FromView) => void,
  ) {
    this.layoutRunner = new LayoutRunner(workerUrl, {
      onDrawing: (drawing) => this.show(drawing),
      onFailure: (message) => this.setStatus(say("view.layout-failed", { error: message })),
    });
    document.body.append(this.toolbar.element, html("main", {}, this.canvas.element), this.legend, this.details);
    this.canvas.element.addEventListener("keydown", (event) => this.press(event));
    new ResizeObserver(() => this.resized()).observe(this.canvas.element);
    addEventListener("focus", () => document.activeElement === document.body && this.canvas.element.focus());
  }

  setPicture(root: string | undefined, picture: Picture | undefined): void {
    if (root !== this.root) [this.state, this.move] = [new ViewState(), "fit"];
    [this.root, this.picture] = [root, picture];
    if (picture && !this.state.isInSight(picture)) this.change("fit", () => this.state.focusOn(undefined));
    else if (picture) this.change(this.move, () => {});
    else {
      this.drawing = undefined;
      this.canvas.draw(undefined);
      this.setStatus(say("view.no-root"));
    }
  }

  focusOn(address: string): void {
    this.change("fit", () => {
      this.state.focusOn({ addresses: [address], name: address });
      this.state.selected = this.state.reveal = address;
    });
  }

  /** Until the user moves the camera, the drawing follows the panel's shape, once that has come to rest. */
  private resized(): void {
    clearTimeout(this.resizing);
    if (this.canvas.camera.isMoved) return;
    this.fit();
    this.resizing = setTimeout(() => this.canvas.camera.isMoved || this.change("fit", () => {}), RESIZE_PAUSE_MS);
  }

  private change(move: GraphPage["move"], act: () => void): void {
    act();
    if (!this.picture) return;
    this.move = move;
    this.canvas.element.ariaBusy = "true";
    const { picture, canvas, drawing } = this;
    const room = { width: canvas.element.clientWidth, height: canvas.element.clientHeight };
    const kept = move.startsWith("fit") ? undefined : drawing?.layout;
    const manner = kept && { flow: kept.flow, rowWidth: kept.rowWidth };
    this.layoutRunner.draw({ picture, view: this.state.viewOf(picture), manner, room });
  }

  private show(drawing: Drawing): void {
    const { state, canvas, toolbar, move } = this;
    const [was, is] = [this.drawing, drawing].map((each) => each?.layout.areas.get(state.selected ?? ""));
    this.drawing = drawing;
    this.move = "stay";
    state.keep(drawing.scene);
    canvas.draw(drawing);
    canvas.element.ariaBusy = "false";
    this.legend.replaceChildren(...legendFor(drawing.scene));
    toolbar.lookups.checked = drawing.scene.lookups;
    toolbar.cycles.hidden = state.focus === "cycles" || !this.picture?.items.some(({ onCycle }) => onCycle);
    toolbar.changes.hidden = state.focus === "changes" || !this.picture?.items.some(({ changes }) => changes);
    this.select(state.selected);
    this.find(toolbar.search.value);
    if (move.startsWith("fit") || (move === "stay" && !canvas.camera.isMoved && !is)) this.fit(move === "fit-all");
    else if (was && is) canvas.camera.follow(was, is);
    if (move === "to-selection" && is) canvas.camera.bringIntoView(is, this.covered());
  }

  private select(id: string | undefined): void {
    const { state, drawing, toolbar } = this;
    if (!drawing) return;
    state.selected = id;
    const arrows = drawing.scene.arrows.filter((arrow) => [arrow.id, arrow.from, arrow.to].includes(id ?? ""));
    this.canvas.mark("selected", id === undefined ? [] : [id]);
    this.canvas.mark("near", state.focus ? [] : arrows.map((arrow) => arrow.id));
    this.details.replaceChildren(...detailsFor(drawing.scene, id, ({ origin }) => this.open(origin)));
    this.canvas.mark("picked", state.picked);
    toolbar.refactor.disabled = state.pickedIn(drawing.scene).length === 0;
    toolbar.focus.textContent = say(state.focus ? "view.show-all" : "view.focus");
    toolbar.focus.disabled = !state.focus && !drawing.scene.boxes.some((box) => box.id === id);
  }

  private pick(id: string | undefined): void {
    if (id === undefined || !this.drawing) return;
    this.state.togglePick(id);
    this.select(id);
    this.setStatus(say("view.picked", { count: this.state.pickedIn(this.drawing.scene).length }));
  }

  private refactor(): void {
    const { picture, drawing, state } = this;
    const addresses = picture && drawing ? state.pickedIn(drawing.scene).flatMap((box) => blocksOf(box, picture)) : [];
    if (addresses.length > 0) this.post({ type: "refactor", addresses });
  }

  private click(id: string | undefined, isOnHandle: boolean): void {
    if (!isOnHandle) this.state.picked.clear();
    this.select(id);
    const { boxes = [], frames = [], arrows = [] } = this.drawing?.scene ?? {};
    const origin = [...boxes, ...frames, ...arrows].find((each) => each.id === id)?.origin;
    if (origin && !isOnHandle) this.open(origin);
    else this.toggleFold(id);
  }

  private press(event: KeyboardEvent): void {
    const { state, drawing, canvas } = this;
    if (!drawing || event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = DIRECTIONS[event.key];
    const actions: Record<string, () => void> = {
      Enter: () => this.click(state.selected, false),
      " ": () => this.toggleFold(state.selected),
      f: () => this.toggleFocus(),
      p: () => this.pick(state.selected),
      r: () => this.refactor(),
      "/": () => this.toolbar.search.focus(),
      "+": () => canvas.camera.zoomBy(ZOOM_STEP),
      "=": () => canvas.camera.zoomBy(ZOOM_STEP),
      "-": () => canvas.camera.zoomBy(1 / ZOOM_STEP),
      "0": () => this.change("fit-all", () => {}),
      Escape: () => (state.focus ? this.toggleFocus() : this.click(undefined, false)),
    };
    const action = direction ? () => this.step(boxTowards(drawing, state.selected, direction)) : actions[event.key];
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
    this.state.selected = group;
    this.change("to-selection", () => this.state.fold(group, box?.kind !== "folded"));
  }

  private foldEach(groups: readonly { readonly id: string }[] | undefined, isFolded: boolean): void {
    this.change("fit", () => {
      for (const { id } of groups ?? []) this.state.fold(id, isFolded);
    });
  }

  private toggleFocus(): void {
    const { state } = this;
    const box = this.drawing?.scene.boxes.find(({ id }) => id === state.selected);
    if (!state.focus && !box) return;
    state.reveal = box?.id;
    // A search would fade the very boxes that the focus brings out.
    this.toolbar.search.value = "";
    const focus = box && { addresses: box.holds, name: box.notes[0] ?? "" };
    this.change("fit", () => state.focusOn(state.focus ? undefined : focus));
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
    const matches = sentences(say("view.matches", { count: found.size }), found.size > 0 && say("view.next-match"));
    this.setStatus(text.trim() ? matches : this.summary(drawing));
  }

  private goTo(address: string | undefined): void {
    if (address === undefined) return;
    this.change("to-selection", () => {
      if (!this.drawing?.scene.boxes.some(({ holds }) => holds.includes(address))) this.state.focusOn(undefined);
      this.state.selected = this.state.reveal = address;
    });
  }

  private summary({ scene: { boxes, omitted } }: Drawing): Message {
    const { focus } = this.state;
    if (boxes.length === 0) return say("view.empty");
    const subject =
      typeof focus === "string" ? say(`view.only-${focus}`) : focus && say("view.focused", { name: focus.name });
    return sentences(
      subject ?? say("view.arrows"),
      omitted.length > 0 && say("view.omitted", { count: omitted.length }),
    );
  }

  private fit(showsAll = false): void {
    if (!this.drawing) return;
    const { layout } = this.drawing;
    const centre = layout.areas.get(this.state.selected ?? "") ?? hubOf(this.drawing);
    this.canvas.camera.fit(layout, this.covered(), showsAll ? "all" : centre);
  }

  /** How much of the drawing's height the details hide. */
  private covered(): number {
    return Math.max(0, this.details.offsetHeight - this.legend.offsetHeight);
  }

  private setStatus(text: Message): void {
    // A narrow panel cuts the line short.
    Object.assign(this.toolbar.status, { textContent: text, title: text });
  }

  private open({ id }: Origin): void {
    this.post({ type: "open", originId: id });
  }
}
