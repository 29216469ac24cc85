/** The `catalog` key of `.tfstrata.json`: Layers and labels grouped by type. It is a shorter way to write rows. */

import * as z from "zod";
import { say } from "../messages/say";
import { conditions, line, path } from "./kinds/fields";
import type { Row } from "./kinds/index";
import { LAYERS, PART_LABELS, PROPERTIES } from "./model";

const property = z.strictObject({
  name: z.enum(PROPERTIES).describe("The Property."),
  reason: line.describe("Why it holds, as the hover and the rollout show it."),
  when: conditions,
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

const entry = z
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
  .refine(({ layer, reason, parents }) => layer || !(reason || parents), { error: () => say("settings.write.layer") });

export const teamTypesSchema = z
  .record(z.string().regex(/^[\w*-]+$/, { error: () => say("settings.write.type-pattern") }), entry)
  .describe("Layers, Properties and parts by resource type. In a type, * stands for any text.");

/** An entry under a type's own name comes before the patterns, which keep their written order. */
export function rowsOfTeamTypes(entries: z.infer<typeof teamTypesSchema>): Row[] {
  return Object.entries(entries)
    .sort(([a], [b]) => Number(a.includes("*")) - Number(b.includes("*")))
    .flatMap(([type, { layer, parents, reason, properties = [], parts = [], without }]): Row[] => {
      const types = [type];
      return [
        ...(layer ? [{ kind: "layer", types, layer, parents, reason } as const] : []),
        ...properties.map(({ name, ...rest }): Row => ({ kind: "label", types, label: name, ...rest })),
        ...parts.map(({ path, ...rest }): Row => ({ kind: "label", types, when: [path], ...rest })),
        ...(without ? [{ kind: "without", types, labels: without } as const] : []),
      ];
    });
}
