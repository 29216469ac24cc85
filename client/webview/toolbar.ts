import { say } from "../../server/src/messages/say";
import { button, html } from "./dom";

export interface Tools {
  search(text: string): void;
  nextMatch(step: 1 | -1): void;
  leaveSearch(): void;
  toggleFocus(): void;
  focusOnCycles(): void;
  focusOnChanges(): void;
  foldAll(): void;
  unfoldLevel(): void;
  fit(): void;
  refactor(): void;
  showLookups(areShown: boolean): void;
}

export class Toolbar {
  readonly search = html("input", {
    type: "search",
    placeholder: say("view.search"),
    ariaLabel: say("view.search.label"),
  });
  readonly focus: HTMLButtonElement;
  readonly refactor: HTMLButtonElement;
  readonly cycles: HTMLButtonElement;
  readonly changes: HTMLButtonElement;
  readonly lookups = html("input", { type: "checkbox" });
  readonly status = html("span", { id: "status", role: "status" }, say("view.loading"));
  readonly element: HTMLElement;

  constructor(tools: Tools) {
    this.search.oninput = () => tools.search(this.search.value);
    this.search.onkeydown = ({ key, shiftKey }) => {
      if (key === "Enter") tools.nextMatch(shiftKey ? -1 : 1);
      else if (key === "Escape") tools.leaveSearch();
    };
    this.lookups.onchange = () => tools.showLookups(this.lookups.checked);
    this.focus = button(say("view.focus"), say("view.focus.hint"), tools.toggleFocus);
    this.refactor = button(say("view.refactor"), say("view.refactor.hint"), tools.refactor);
    this.cycles = Object.assign(button(say("view.show-cycle"), say("view.show-cycle.hint"), tools.focusOnCycles), {
      id: "cycles",
      hidden: true,
    });
    this.changes = button(say("view.show-changes"), say("view.show-changes.hint"), tools.focusOnChanges);
    this.changes.hidden = true;
    this.element = html(
      "header",
      {},
      this.search,
      this.focus,
      this.refactor,
      button(say("view.fold"), say("view.fold.hint"), tools.foldAll),
      button(say("view.unfold"), say("view.unfold.hint"), tools.unfoldLevel),
      button(say("view.fit"), say("view.fit.hint"), tools.fit),
      html("label", { title: say("view.lookups.hint") }, this.lookups, say("view.lookups")),
      this.cycles,
      this.changes,
      this.status,
    );
  }
}
