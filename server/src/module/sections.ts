/** A module's declarations in short runs. A pass over all of them keeps a result for each run, so an edit repeats one. */
import { AS_LIST, Handle, perHandle, query, Table } from "../query/query";
import type { Module } from "./module";

const MOST_DECLARATIONS = 24;

/** Neighbouring declarations of one file. It stays the same object across edits. */
export class Section extends Handle {
  constructor(
    readonly module: Module,
    readonly path: string,
    /** How many declarations of the file come before it. */
    readonly start: number,
  ) {
    super();
  }

  get addresses(): readonly string[] {
    return addressesOf(this);
  }
}

/** In the order of the files. */
export const sectionsOf = query((module: Module, earlier: readonly Section[] | undefined): readonly Section[] => {
  const known = new Map(earlier?.map((section) => [`${section.start} ${section.path}`, section]));
  return module.paths.flatMap((path) =>
    Array.from({ length: tablesOf(module).counts.get(path) }, (_, at) => {
      const start = at * MOST_DECLARATIONS;
      return known.get(`${start} ${path}`) ?? new Section(module, path, start);
    }),
  );
}, AS_LIST);

const tablesOf = perHandle((module: Module) => {
  const addresses = new Table((path: string) => module.declarations.addressesIn(path), AS_LIST);
  const counts = new Table((path: string) => Math.ceil(addresses.get(path).length / MOST_DECLARATIONS), {
    isEager: true,
  });
  return { addresses, counts };
});

const addressesOf = query(
  ({ module, path, start }: Section): readonly string[] =>
    tablesOf(module)
      .addresses.get(path)
      .slice(start, start + MOST_DECLARATIONS),
  AS_LIST,
);
