/** What a deployed resource holds, where its block does not write it and the schema cannot say. */
import * as z from "zod";
import { path, rowSchema } from "./fields";

/** The first row that fits counts. One without `attributes` is for all those that cannot be written. */
const row = rowSchema("held", { attributes: z.array(path).optional() });

export const heldRow = z.discriminatedUnion("holds", [
  // `copy`: the same as another attribute, once the resource is there.
  // `echo`: the same as an argument, and unknown in a plan that changes that.
  row.extend({ holds: z.enum(["copy", "echo"]), of: path }),
  // An update keeps it, unless that changes one of these arguments.
  row.extend({ holds: z.literal("kept"), setBy: z.array(path) }),
  row.extend({ holds: z.literal("constant"), value: z.string() }),
  // `false`, unless the resource has that `block`, or the root has a resource of the type `onBy`.
  row.extend({ holds: z.literal("off"), block: path.optional(), onBy: z.string().optional() }),
  // `random`: it equals nothing else. `provider`: the argument of the same name in the provider's block.
  // `other`: nothing can be said, whatever a later row says.
  row.extend({ holds: z.enum(["random", "provider", "other"]) }),
]);

/** The names of one argument that has several, and its value where none of them is written. */
export const synonymRow = rowSchema("synonym", { attributes: z.array(path).min(2), fallback: z.boolean() });

/** The arguments of a provider's block that decide where its data sources look, or where its resources are. */
export const placeRow = rowSchema("place", {
  arguments: z.array(path),
  /** They are only defaults for the resource's arguments of these names. A type without one, such as a global one, has no place. */
  areDefaults: z.boolean().optional(),
  /** In the bundled major version, a deployed resource stays where its state says. */
  isKeptInState: z.boolean().optional(),
});

/** The arguments of a provider's block that decide which account, cluster or server it talks to. */
export const accountRow = rowSchema("account", {
  arguments: z.array(path),
  /** A regular expression whose first group is the part of the value that decides, as the account in a role's ARN. */
  part: z.string().optional(),
});
