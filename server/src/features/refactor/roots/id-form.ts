/** The form of a type's import id, as the catalog's `import` rows spell it. */
import type { Catalog } from "../../../catalog/catalog";
import type { Declaration } from "../../../module/declaration";
import { attributeOf } from "../../../syntax/query";

export interface IdField {
  /** The first that is set counts. Each is an attribute, with dots into nested blocks. */
  readonly paths: readonly string[];
  /** Only what follows its last slash counts. */
  readonly isLastSegment: boolean;
  /** Where the field may be empty or a list, the text around each of its values. */
  readonly around: readonly [before: string, after: string] | undefined;
}

export type IdForm = readonly (string | IdField)[];

const PART = /\[([^{]*)\{([^}]+)\}([^\]]*)\]|\{([^}]+)\}|[^[{]+/g;

export function parseIdForm(text: string): IdForm {
  return [...text.matchAll(PART)].map(([whole, before = "", optional, after = "", required]) => {
    const [names, filter] = (optional ?? required)?.split(":") ?? [];
    if (names === undefined) return whole;
    return {
      paths: names.split("|"),
      isLastSegment: filter === "last",
      around: optional ? [before, after] : undefined,
    };
  });
}

/** Most types take their `id` attribute, so that stands in for a type without a row. */
export function idFormOf(catalog: Catalog, { type, block }: Declaration): IdForm {
  const suffixes = catalog.rowsFor("import-suffix", type).filter(({ argument }) => attributeOf(block, argument));
  return parseIdForm(
    (catalog.rowsFor("import", type)[0]?.id ?? "{id}") + suffixes.map(({ suffix }) => suffix).join(""),
  );
}
