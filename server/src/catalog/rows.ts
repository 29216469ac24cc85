/** The catalog's text files: a row on each line, its cells between ` | `, and first the types that it is for. */
import { fitsPieces } from "../text/wildcards";
import { readData } from "./data-files";
import { providerOfType } from "./schemas";

const OWN_FILE = new Set(["aws", "azurerm", "google"]);

/** `*` stands for any text. */
export function matcherOf(patterns: readonly string[]): (text: string) => boolean {
  const exact = new Set(patterns);
  const globs = patterns.filter((pattern) => pattern.includes("*")).map((pattern) => pattern.split("*"));
  return (text) => exact.has(text) || globs.some((pieces) => fitsPieces(text, pieces));
}

export function wordsOf(cell: string | undefined): string[] {
  return cell === undefined || cell === "-" ? [] : cell.split(" ");
}

export function cellsIn(name: string): string[][] {
  const lines = readData(name).toString().split(/\r?\n/);
  return lines.filter((line) => line !== "" && !line.startsWith("#")).map((line) => line.split(" | "));
}

/** Finds the rows of a type in a folder of `server/data`. A provider's file is read when its first type is asked for. */
export function rowsIn<Row>(folder: string, rowOf: (cells: string[]) => Row): (type: string) => readonly Row[] {
  const files = new Map<string, { types: string; cells: string[]; matches?: (type: string) => boolean }[]>();
  const found = new Map<string, Row[]>();
  return (type) => {
    const known = found.get(type);
    if (known) return known;
    const name = OWN_FILE.has(providerOfType(type)) ? providerOfType(type) : "others";
    const lines =
      files.get(name) ??
      cellsIn(`${folder}/${name}.txt`).map(([types = "", ...cells]) =>
        /[ *]/.test(types) ? { types, cells, matches: matcherOf(wordsOf(types)) } : { types, cells },
      );
    files.set(name, lines);
    const rows = lines
      .filter(({ types, matches }) => matches?.(type) ?? types === type)
      .map(({ cells }) => rowOf(cells));
    found.set(type, rows);
    return rows;
  };
}
