/**
 * What tfstrata knows about providers beyond their schemas, as rows. docs/catalog.md is the guide.
 *
 * A row has a `kind`, the `types` that it is for, and the fields of its kind, which `kinds/` defines. The bundled rows
 * are in `server/data/catalog/<kind>/`: in a file named after the prefix of their types, or in `others.jsonc`, which
 * is searched for every type. A file is read when a type first needs it.
 *
 * A catalog never changes. A root gets a new one when its team's rows change, and what read the old one runs again.
 */
import { cached } from "../text/memo";
import { listData, readData } from "./data-files";
import type { Kind, Row, RowOf } from "./kinds/index";
import type { Trait } from "./kinds/trait";
import { RowList } from "./row-list";
import { providerOfType } from "./schemas";

const NO_ROWS: readonly never[] = [];

export class Catalog {
  private readonly team: RowList;
  private readonly found = new Map<Kind, Map<string, readonly Row[]>>();

  constructor(teamRows: readonly Row[]) {
    this.team = RowList.of(teamRows);
  }

  /** The team's rows come first, so they win where only the first row counts. A data source is `data.<type>`. */
  rowsFor<Wanted extends Kind>(kind: Wanted, type: string): readonly RowOf<Wanted>[] {
    const byType = cached(this.found, kind, () => new Map());
    const rows = cached(byType, type, () => {
      const all = [...this.team.rowsFor(type).filter((row) => row.kind === kind), ...bundledRowsFor(kind, type)];
      return all.length > 0 ? all : NO_ROWS;
    });
    return rows as readonly RowOf<Wanted>[];
  }

  /** Reads every file of the kind. */
  allRows<Wanted extends Kind>(kind: Wanted): RowOf<Wanted>[] {
    const lists = [this.team, ...fileNamesOf(kind).map((name) => fileOf(kind, name))];
    return lists.flatMap((list) => list.all()).filter((row): row is RowOf<Wanted> => row.kind === kind);
  }

  hasTrait(type: string, trait: Trait): boolean {
    return this.rowsFor("trait", type).some((row) => row.trait === trait);
  }
}

/** For the kinds that a team cannot add to, and for roots without a team's rows. Otherwise use the root's catalog. */
export const bundledCatalog = new Catalog([]);

const fileNames = new Map<Kind, string[]>();
const files = new Map<string, RowList>();

function bundledRowsFor(kind: Kind, type: string): Row[] {
  const names = new Set([`${providerOfType(type.replace(/^data\./, ""))}.jsonc`, "others.jsonc"]);
  return [...names].flatMap((name) => (fileNamesOf(kind).includes(name) ? fileOf(kind, name).rowsFor(type) : []));
}

function fileNamesOf(kind: Kind): string[] {
  // Only a team takes labels away.
  return cached(fileNames, kind, () => (kind === "without" ? [] : listData(`catalog/${kind}`)));
}

function fileOf(kind: Kind, name: string): RowList {
  const path = `catalog/${kind}/${name}`;
  return cached(files, path, () => RowList.inFile(readData(path).toString()));
}
