import * as z from "zod";
import { rowSchema } from "./fields";

/** What a `moved` block from another type makes of the state. The row's types are those that it leads to. */
export const typeMoveRow = rowSchema("type-move", {
  from: z.string(),
  /** From an old argument that is a map to the new one, which takes any value and gets it as an object. */
  maps: z.record(z.string(), z.string()),
});
