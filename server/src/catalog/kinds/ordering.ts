/**
 * An order that a cloud needs and that no argument gives, which `hidden-dependency` reports.
 *
 * A route is a chain of `argument>types`: `subnet_id>aws_subnet vpc_id>aws_vpc` leads from a resource to its subnet,
 * and from there to the VPC. One resource must wait for another where the routes of both end at the same thing.
 */

import * as z from "zod";
import { say } from "../../messages/say";
import { matcherOf } from "../patterns";
import { ROUTE } from "../routes";
import { conditions, line, path, rowSchema, typeName } from "./fields";

const route = z.string().regex(ROUTE, { error: () => say("settings.write.route") });
const routes = z.array(route).min(1, "Give at least one route.");

const awaited = z.strictObject({
  types: z.array(typeName).min(1, "Name at least one type.").describe("The resource types that must come first."),
  routes: routes.describe("Their routes, in the order of the row's own. A later one counts only where it is set."),
  when: conditions,
  helpsIf: z
    .array(
      z.strictObject({ at: route.optional().describe("A route to the resource that is tested."), when: conditions }),
    )
    .optional()
    .describe("One that fails these conditions is never asked for, though waiting for it still counts."),
});

export const orderingRow = rowSchema("ordering", {
  when: conditions,
  publicPolicy: path.optional().describe("The row holds only if this argument is a policy that lets anyone in."),
  routes: routes.describe(
    'How it reaches what it shares with the awaited resource, such as "role>aws_iam_role". "" is the account and region.',
  ),
  prefix: z
    .union([line, z.array(z.string())])
    .optional()
    .describe(
      "The awaited resource's value is this text followed by the waiting one's. A list has one for each route.",
    ),
  between: z
    .tuple([line, line])
    .optional()
    .describe("Of the waiting resource's value, only the part between these two texts is compared."),
  isGlobal: z
    .boolean()
    .optional()
    .describe("Equal values mean the same under every provider configuration and region."),
  sharedWhen: conditions.describe("Conditions on the resource at which the first route ends."),
  awaited: z.array(awaited).min(1, "Name what it must wait for.").describe("What it must wait for."),
  evidence: line
    .optional()
    .describe("Only an awaited resource counts whose text, or text that it reads, holds one of these: first|second."),
  evidenceIn: z
    .array(typeName)
    .optional()
    .describe("The text of resources of these types counts as evidence for an awaited resource that reads them."),
  unlessAfter: z
    .array(awaited.omit({ helpsIf: true }).partial({ routes: true }))
    .optional()
    .describe("The row does not hold for a resource that waits for one of these, which may do the same job."),
  firstUse: z
    .boolean()
    .optional()
    .describe("Many resources need the awaited one. Those that come first share one finding."),
  sharesFinding: z
    .boolean()
    .optional()
    .describe("The resources of one module that lack the same awaited one share a finding."),
  oneSuffices: z.boolean().optional().describe("Waiting for one of the awaited resources is enough."),
  isRare: z
    .boolean()
    .optional()
    .describe(
      "The apply seldom fails, as where the provider retries or the awaited resource is needed late. The finding is an info.",
    ),
  rareIf: z
    .strictObject({ at: route, readers: z.array(typeName), holds: line, lacks: z.array(line) })
    .optional()
    .describe(
      "The finding is an info if the text of the resource at this route, or of those readers of it, holds one text and lacks all the others.",
    ),
  why: line.describe("One sentence for the finding. It also becomes the comment above the depends_on entry."),
  hint: line.optional().describe("A sentence that ends the finding."),
})
  .refine((row) => row.awaited.every((each) => each.routes.length === row.routes.length), {
    error: () => say("settings.write.as-many-routes"),
  })
  .refine(
    (row) =>
      !row.awaited.some(({ types }) =>
        types.some((type) => matcherOf(row.types)(type) && !matcherOf(row.except ?? [])(type)),
      ),
    { error: () => say("settings.write.other-types") },
  )
  .describe("An order that the cloud needs and no reference gives. hidden-dependency reports it.");

export type Ordering = z.infer<typeof orderingRow>;
export type Awaited = z.infer<typeof awaited>;
