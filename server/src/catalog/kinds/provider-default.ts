import * as z from "zod";
import { path, rowSchema } from "./fields";

/** A part of a provider's block that gives an argument of all its resources more entries, as default tags do. */
export const providerDefaultRow = rowSchema("provider-default", {
  /** In the provider's block: a map, or a block that holds one named like `argument`. */
  written: z.string(),
  /** The resource's own map, whose entries win. */
  argument: path,
  /** The attribute that holds the entries of both. */
  into: path,
});
