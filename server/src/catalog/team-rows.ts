/** The `catalog` key of `.tfstrata.json`: a team's own rows, which add to the bundled ones or overrule them. */
import * as z from "zod";
import { CONDITION } from "./conditions";
import { LAYERS, PART_LABELS, PROPERTIES } from "./model";

const line = z.string().regex(/^[^\r\n]+$/, "Write one line of text.");
const path = z.string().regex(/^\w+(\.\w+)*$/, "Write the name of an argument or block, with dots into nested blocks.");

const property = z.strictObject({
  name: z.enum(PROPERTIES).describe("The Property."),
  reason: line.describe("Why it holds, as the hover and the rollout show it."),
  when: z
    .array(
      z.string().regex(CONDITION, 'Write a condition such as "vpc_config", "!vpc_config" or "protocol=email,sms".'),
    )
    .optional()
    .describe('Conditions that must all hold, such as "vpc_config", "!vpc_config" or "protocol=email,sms".'),
  providerWaits: z
    .boolean()
    .optional()
    .describe("For Ready-sensitive: the apply ends only once the resource is ready."),
  blocksApply: z.boolean().optional().describe("For Manual-step: the apply cannot end before the person has acted."),
  command: line
    .optional()
    .describe("For Ready-sensitive: a command that waits. {id} stands for that attribute of the resource."),
});

const part = z.strictObject({
  path: path.describe("The argument or nested block, such as scaling.replicas."),
  label: z.enum(PART_LABELS).describe("Its label. A Runtime-config part gives the resource that Property."),
  reason: line.describe("Why it holds, as the hover and the rollout show it."),
  command: line.optional().describe("For Runtime-config: a command that sets it, shown as a hint in the rollout."),
});

const row = z
  .strictObject({
    layer: z
      .enum(LAYERS)
      .optional()
      .describe("The type's Layer. An Independent type is still Dependent where it reads another resource."),
    reason: line.optional().describe("Why it has this Layer."),
    parents: z.array(path).optional().describe("The arguments that name its parents, and so are no options."),
    properties: z.array(property).optional().describe("Properties to add. They come before the bundled ones."),
    parts: z.array(part).optional().describe("Arguments and nested blocks with a label of their own."),
    without: z
      .array(z.enum([...PROPERTIES, "Binding"]))
      .optional()
      .describe("Bundled Properties to drop. Binding drops the bundled Binding parts."),
  })
  .refine(
    ({ layer, reason, parents }) => layer || !(reason || parents),
    'Add the "layer" that "reason" and "parents" belong to.',
  );

export const teamRowsSchema = z
  .record(z.string().regex(/^[\w*-]+$/, "Write a resource type, in which * stands for any text."), row)
  .describe("Layers, Properties and parts by resource type. In a type, * stands for any text.");

export type TeamRow = z.infer<typeof row>;
export type TeamRows = Readonly<Record<string, TeamRow>>;
