/** The one loader: rows in their written order, found by type. A bundled file and a team's rows both become such a list. */

import type { Row } from "./kinds/index";
import { matcherOf } from "./patterns";
import { parseRow } from "./translated-rows";

/** A row starts at a brace that is indented by two spaces, and `types` is its first list. A test checks that layout. */
const ROW = /^ {2}\{[^[]*\[([^\]]*)\](?:.*\}(?=,?\r?$)|[\s\S]*?^ {2}\})/gm;

export class RowList {
  /** A row of a file stays text until it is asked for. */
  private readonly rows: (Row | string)[] = [];
  private readonly placesByType = new Map<string, number[]>();
  private readonly patterns: { place: number; matches(type: string): boolean }[] = [];

  static of(rows: readonly Row[]): RowList {
    const list = new RowList();
    for (const row of rows) list.add(row, row.types);
    return list;
  }

  /** The rows are not validated here, because that would slow every start. A test validates the bundled files. */
  static inFile(text: string): RowList {
    const list = new RowList();
    for (const [row, types = ""] of text.matchAll(ROW)) list.add(row, types.match(/[^\s",]+/g) ?? []);
    return list;
  }

  rowsFor(type: string): Row[] {
    const matching = this.patterns.filter(({ matches }) => matches(type)).map(({ place }) => place);
    return [...new Set([...(this.placesByType.get(type) ?? []), ...matching])]
      .sort((a, b) => a - b)
      .map((place) => this.rowAt(place))
      .filter(({ except }) => !except || !matcherOf(except)(type));
  }

  all(): Row[] {
    return this.rows.map((_, place) => this.rowAt(place));
  }

  private add(row: Row | string, types: readonly string[]): void {
    const place = this.rows.push(row) - 1;
    if (types.some((type) => type.includes("*"))) this.patterns.push({ place, matches: matcherOf(types) });
    else for (const type of types) this.placesByType.set(type, [...(this.placesByType.get(type) ?? []), place]);
  }

  private rowAt(place: number): Row {
    const row = this.rows[place];
    if (typeof row === "string") this.rows[place] = parseRow(row) as Row;
    return this.rows[place] as Row;
  }
}
