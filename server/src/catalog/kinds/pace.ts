import * as z from "zod";
import { line, path, rowSchema, typeName } from "./fields";

/** How long a type takes to create, from which `hidden-dependency` tells who wins a race. The first row counts. */
export const paceRow = rowSchema("pace", {
  // Only an order whose awaited type takes moments or seconds is judged by pace.
  takes: z.enum(["moments", "seconds", "minutes"]),
  // Creating it succeeds where the thing is there already, so the configuration does not show that it is new.
  mayExistAlready: z.boolean().optional(),
  // What it may provide that is there before the apply, by the value of an argument.
  existing: z
    .strictObject({
      argument: path,
      byDefault: z.array(line),
      // For a value, the data sources that cannot be read without it.
      provenBy: z.record(line, z.array(typeName)),
      // Those of them that read what comes with the value. Any other reads what somebody made, so the project is in use.
      readDefaults: z.array(typeName).optional(),
      // Where such a data source and this resource must both lead, such as to their project.
      route: line,
    })
    .optional(),
  // A shell command that does the same: these words, and after them the value of this argument.
  alsoBy: z.strictObject({ words: line, argument: path }).optional(),
});

export type Pace = z.infer<typeof paceRow>;
