import { button, html } from "./dom";

export interface Tools {
  search(text: string): void;
  nextMatch(step: 1 | -1): void;
  leaveSearch(): void;
  toggleFocus(): void;
  focusOnCycles(): void;
  foldAll(): void;
  unfoldLevel(): void;
  fit(): void;
  showLookups(areShown: boolean): void;
}

export class Toolbar {
  readonly search = html("input", { type: "search", placeholder: "Search (/)", ariaLabel: "Search by address" });
  readonly focus: HTMLButtonElement;
  readonly cycles: HTMLButtonElement;
  readonly lookups = html("input", { type: "checkbox" });
  readonly status = html("span", { id: "status", role: "status" }, "Reading the root module…");
  readonly element: HTMLElement;

  constructor(tools: Tools) {
    this.search.oninput = () => tools.search(this.search.value);
    this.search.onkeydown = ({ key, shiftKey }) => {
      if (key === "Enter") tools.nextMatch(shiftKey ? -1 : 1);
      else if (key === "Escape") tools.leaveSearch();
    };
    this.lookups.onchange = () => tools.showLookups(this.lookups.checked);
    this.focus = button(
      "Focus",
      "Show only what the selection waits for, and what waits for it (F)",
      tools.toggleFocus,
    );
    this.cycles = Object.assign(button("Show cycle", "Show only what is on a cycle", tools.focusOnCycles), {
      id: "cycles",
      hidden: true,
    });
    this.element = html(
      "header",
      {},
      this.search,
      this.focus,
      button("Fold", "Fold every module, system and file", tools.foldAll),
      button("Unfold", "Unfold one more level. The + on a box unfolds that one (Space)", tools.unfoldLevel),
      button("Fit", "Fit the graph to the view (0)", tools.fit),
      html("label", { title: "Data sources that wait for no resource" }, this.lookups, "Lookups"),
      this.cycles,
      this.status,
    );
  }
}
