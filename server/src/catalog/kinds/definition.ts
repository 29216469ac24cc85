/** A resource whose kind another resource defines. Its provider looks the kind up during the plan, which `stack-boundary` reports. */
import * as z from "zod";
import { conditions, line, path, rowSchema, typeName } from "./fields";

export const definitionRow = rowSchema("definition", {
  when: conditions,
  definer: z.strictObject({
    types: z.array(typeName).min(1),
    when: conditions,
    /** A regular expression that its text, or text that it reads, must match. */
    evidence: line.optional(),
  }),
  /** Arguments of the resource and of its definer that must be equal. A version after a `/` does not count. */
  same: z.array(z.tuple([path, path])).optional(),
});

export type Definition = z.infer<typeof definitionRow>;
