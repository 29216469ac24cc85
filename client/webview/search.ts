import type { Picture } from "../../server/src/picture/picture";

/** Finds the addresses that hold every word typed, folded away or not. */
export class Search {
  private words: readonly string[] = [];
  private last: string | undefined;

  setText(text: string): void {
    this.words = text.toLowerCase().match(/\S+/g) ?? [];
  }

  matchesIn(picture: Picture | undefined): string[] {
    if (!picture || this.words.length === 0) return [];
    const addresses = picture.items.map(({ address }) => address);
    return addresses.filter((address) => this.words.every((word) => address.toLowerCase().includes(word)));
  }

  next(picture: Picture | undefined, step: 1 | -1): string | undefined {
    const matches = this.matchesIn(picture);
    const index = matches.indexOf(this.last ?? "");
    this.last = matches.at(index < 0 ? Math.min(step, 0) : (index + step) % matches.length);
    return this.last;
  }
}
