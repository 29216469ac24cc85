/**
 * Where a provider plans a new resource otherwise than its schema suggests. The first row for an attribute counts.
 *
 * By the schema alone, a computed attribute that is not set is known only after apply, unless it is an argument of a
 * resource built on the plugin framework, and nothing is known about a block that is not written.
 */
import * as z from "zod";
import { line, path, rowSchema } from "./fields";

/** Without `attributes`, the row is for all of them. */
const row = rowSchema("plan-exception", { attributes: z.array(path).optional() });

export const planExceptionRow = z.discriminatedUnion("planned", [
  // Known at plan, to a value that we cannot tell.
  row.extend({ planned: z.literal("known") }),
  // Even a value that is set is planned as another.
  row.extend({ planned: z.literal("rewritten") }),
  row.extend({ planned: z.literal("unknown") }),
  // Unknown, with a promise that it is not null.
  row.extend({ planned: z.literal("not-null") }),
  // Known at plan when one of these arguments is set and none is unknown.
  row.extend({ planned: z.literal("derived"), from: z.array(path) }),
  // Unknown, with the type of an argument, and null without that argument.
  row.extend({ planned: z.literal("echo"), of: path }),
  // An argument merged with a block of the provider. With neither, it is unknown.
  row.extend({ planned: z.literal("merged"), own: path, providerBlock: path }),
  // A set with one member for each name in some arguments. Of a member, only that name is known.
  row.extend({
    planned: z.literal("one-for-each"),
    from: z.array(path),
    key: path,
    when: z.strictObject({ argument: path, is: line }),
  }),
]);

export type PlanException = z.infer<typeof planExceptionRow>;
