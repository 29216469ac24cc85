import * as z from "zod";
import { PROPERTIES } from "../model";
import { conditions, line, rowSchema, typePattern } from "./fields";

const label = z.enum([...PROPERTIES, "Binding"]);

export const labelRow = rowSchema("label", {
  label: label.describe(
    "A Property, or Binding. Binding, Runtime-config and Optional-dependent label the argument in the first condition.",
  ),
  when: conditions,
  reason: line.describe("Why it holds, as the hover and the rollout show it."),
  providerWaits: z
    .boolean()
    .optional()
    .describe("For Ready-sensitive: the apply ends only once the resource is ready."),
  blocksApply: z.boolean().optional().describe("For Manual-step: the apply cannot end before the person has acted."),
  blocksTypes: z
    .array(typePattern)
    .optional()
    .describe("For Manual-step: it blocks the apply only if a resource of these types waits for this one."),
  command: line
    .optional()
    .describe("A command that waits until it is ready, or sets a Runtime-config part. {id} stands for that attribute."),
  fill: z
    .record(
      z.string(),
      z.strictObject({
        fromProvider: z
          .boolean()
          .optional()
          .describe("Where it is left out, the provider's argument of this name counts."),
        default: line.optional().describe("What counts where it is left out."),
        orItsOwn: line
          .optional()
          .describe("Where it is the id or ARN of another resource, this argument of that resource does as well."),
      }),
    )
    .optional()
    .describe("By attribute of the command: where else the rollout finds its value."),
  tries: z.int().min(1).max(1000).optional().describe("How often to run a wait command that gives up too early."),
}).describe("A Property of a type, or a label on one of its arguments. For each, the first row that holds counts.");

export const withoutRow = rowSchema("without", {
  labels: z.array(label).describe("The labels whose bundled rows are turned off."),
}).describe("Takes bundled labels away from a type.");

export type LabelRow = z.infer<typeof labelRow>;
