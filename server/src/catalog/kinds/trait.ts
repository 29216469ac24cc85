import * as z from "zod";
import { path, rowSchema } from "./fields";

/** A yes-or-no fact about a type. */
export const traitRow = rowSchema("trait", {
  trait: z.enum([
    // A data source that tells about the account or the region, which no resource of a stack changes.
    "describes-account",
    // A resource that creates or enables things which it has no attribute for. Only a data source that waits reads those.
    "has-side-effects",
    // Destroying it loses something that creating it again does not bring back.
    "holds-data",
    // It asks its provider's API during the plan, and so fails while the provider is not configured.
    "needs-api-at-plan",
    // A data source that computes a result from its arguments, and so needs nothing to exist.
    "only-computes",
    // A resource that only names or configures another. It need not wait for a policy that is split out of that one.
    "only-configures",
    // A resource that only lets time pass, which people use in place of a waiter.
    "pauses",
    // Its provider may replace it, or settle its attributes, by code that the marks of its arguments do not cover.
    "plans-in-code",
    // A data source that reads the machine on which Terraform runs, and not a cloud.
    "reads-local-files",
    // A resource that its provider removed many major versions ago. A root that still has it is perhaps no longer run.
    "was-removed",
    // A resource that writes the file which it names.
    "writes-file",
  ]),
  /** For `holds-data`: a resource with one of these nested blocks holds none. */
  unless: z.array(path).optional(),
});

export type Trait = z.infer<typeof traitRow>["trait"];
