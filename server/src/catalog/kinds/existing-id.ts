import * as z from "zod";
import { rowSchema } from "./fields";

/** Ids of things that exist before a stack does, so that a module's callers know them when they plan. */
export const existingIdRow = rowSchema("existing-id", {
  /** The last words of the name of a variable that takes one. */
  lastWords: z.array(z.string()),
});
