/** A type that exists before it can be used, and the resource that waits until it can. `not-ready` reads these. */
import * as z from "zod";
import { conditions, line, path, rowSchema, typeName } from "./fields";

export const waiterRow = rowSchema("waiter", {
  /** Unless these hold, it is ready at once. */
  when: conditions,
  /** The attributes that a consumer takes. */
  attributes: z.array(path),
  /** The attribute from which the DNS records are made that prove who owns the domain. */
  records: path,
  /** An argument. The records of another resource with the same value there serve this one too. */
  sharesRecordsBy: path.optional(),
  /** An argument of it, and the one by which the data source of its type finds it once it is ready. */
  foundBy: z.tuple([path, path]).optional(),
  /** The type whose creation ends only once the resource is ready. */
  waiter: typeName,
  /** The waiter's argument that names the resource. */
  link: path,
  /** The waiter's attribute with the same value as `attributes`. */
  gives: path,
  /** The types that refuse it until it is ready, each with the arguments or blocks that take it. */
  consumers: z.record(typeName, z.array(path)),
  /** Ends the sentence "It takes the resource …". */
  tooSoon: line,
  /** For a root with no waiter. Left out for a type that may be ready from the start, as a domain verified earlier is. */
  withoutWaiter: z
    .strictObject({
      /** Where these hold, a new one is never ready at once. */
      when: conditions,
      /** How a later stack finds it once it is ready. */
      lookup: line,
    })
    .optional(),
});

export type Waiter = z.infer<typeof waiterRow>;
