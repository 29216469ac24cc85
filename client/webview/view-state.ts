/** What the user has chosen to see of one root. It is kept when a new picture of that root arrives. */
import type { Item, Picture } from "../../server/src/picture/picture";
import type { Box, Scene, View } from "../../server/src/picture/scene";

type Focus = { readonly addresses: readonly string[]; readonly name: string } | keyof typeof FILTERS;

const FILTERS = {
  cycles: ({ onCycle }: Item): boolean => onCycle,
  changes: ({ changes }: Item): boolean => changes !== undefined,
};

export class ViewState {
  selected: string | undefined;
  /** The boxes that a refactoring would take. Without any, it takes the selected one. */
  readonly picked = new Set<string>();
  lookups: boolean | undefined;
  /** An address to unfold down to, in the next scene. */
  reveal: string | undefined;
  focus: Focus | undefined;
  private folded = new Map<string, boolean>();
  private foldedWithoutFocus = this.folded;

  viewOf({ items }: Picture): View {
    const { focus, folded, reveal, lookups } = this;
    if (typeof focus !== "string") return { focus: focus?.addresses, folded, reveal, lookups };
    return { only: items.filter(FILTERS[focus]).map(({ address }) => address), folded, reveal };
  }

  /** Whether a picture still holds what is in focus. */
  isInSight({ items }: Picture): boolean {
    const { focus } = this;
    if (typeof focus === "string") return items.some(FILTERS[focus]);
    const addresses = new Set(focus?.addresses);
    return !focus || items.some(({ address }) => addresses.has(address));
  }

  /** A focus starts with nothing folded by hand, since it shows far less. Leaving it restores the earlier folds. */
  focusOn(focus: Focus | undefined): void {
    this.focus = focus;
    this.folded = focus ? new Map() : this.foldedWithoutFocus;
  }

  /** The box that was selected counts as the first pick. */
  togglePick(id: string): void {
    if (this.picked.size === 0 && this.selected !== undefined && this.selected !== id) this.picked.add(this.selected);
    if (!this.picked.delete(id)) this.picked.add(id);
  }

  pickedIn({ boxes }: Scene): Box[] {
    return boxes.filter(({ id }) => (this.picked.size > 0 ? this.picked.has(id) : id === this.selected));
  }

  fold(id: string, isFolded: boolean): void {
    this.folded.set(id, isFolded);
    this.reveal = undefined;
  }

  /** Records the scene's automatic folds as the user's own, so that typing does not change them. */
  keep({ boxes, frames }: Scene): void {
    for (const { id } of frames) this.folded.set(id, false);
    for (const { id, kind } of boxes) if (kind === "folded") this.folded.set(id, true);
  }
}
