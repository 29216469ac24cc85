/** What an import puts into arguments that it does not read back. One that is set to the same value changes nothing. */
import * as z from "zod";
import { path, rowSchema } from "./fields";

export const importDefaultRow = rowSchema("import-default", {
  arguments: z.array(path),
  value: z.union([z.boolean(), z.number(), z.string()]),
});
