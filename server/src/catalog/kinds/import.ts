/** How a deployed object gets into another state. Only the first row that holds counts. */
import * as z from "zod";
import { conditions, line, path, rowSchema } from "./fields";

export const importRow = rowSchema("import", {
  /** The rows of one type must agree on the id. */
  when: conditions,
  /**
   * The id that `import` takes. `{name}` stands for an attribute, `{a|b}` for the first that is set, and `{arn:last}`
   * for what follows its last slash. A part in square brackets is left out where its attribute is empty, and repeated
   * for each element of a list. There, a flag that is on stands for its own name.
   */
  id: line.optional(),
  /** Arguments that an import does not read back. If one is set, the first apply updates it in place. */
  updates: z.array(path).optional(),
  /** Like `updates`, for arguments with a default: the first apply updates the object even if none is set. */
  defaults: z.array(path).optional(),
  /** Arguments that an import does not read back. If one is set, the first apply replaces the object. */
  replaces: z.array(path).optional(),
  /** Arguments that an import leaves empty, not null. The first apply replaces the object, whether they are set or not. */
  empties: z.array(path).optional(),
  /**
   * In place of an id. `repeatable`: it has no import, and creating it again leaves the cloud as it was. `loses-data`:
   * only its state holds a value, which an import does not bring along. `unsupported`: it has no import.
   */
  without: z.enum(["repeatable", "loses-data", "unsupported"]).optional(),
});

/** What an import puts into arguments that it does not read back. One that is set to the same value changes nothing. */
export const importDefaultRow = rowSchema("import-default", {
  arguments: z.array(path),
  value: z.union([z.boolean(), z.number(), z.string()]),
});

/** Ends the id of an object that sets this argument. */
export const importSuffixRow = rowSchema("import-suffix", { argument: path, suffix: line });

/** Types that their provider cannot import. An `import` row for one goes first. */
export const noImportRow = rowSchema("no-import", {});
