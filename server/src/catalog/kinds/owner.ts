import * as z from "zod";
import { say } from "../../messages/say";
import { conditions, line, path, rowSchema, typeName } from "./fields";

/** Of several paths with commas between them, the first that is set counts. */
const bound = z.string().regex(/^\w+([.,]\w+)*$/, { error: () => say("settings.write.path") });

const bounds = z
  .tuple([bound, bound])
  .optional()
  .describe("For an autoscaler: the arguments with the least and the most. Where they are equal, nothing scales.");

const unless = z
  .union([conditions.unwrap(), z.array(conditions.unwrap())])
  .optional()
  .describe("One that meets all of these conditions changes nothing. Of several lists, any will do.");

const through = z.strictObject({ types: z.array(typeName).min(1, "Name at least one type."), unless });

const owner = z.strictObject({
  types: z.array(typeName).min(1, "Name at least one type.").describe("The owner's resource types."),
  link: path.describe("The owner's argument that reads the resource, or ends in its name."),
  name: path.optional().describe('Where the resource has the name that the link ends in, if not in "name".'),
  within: path.optional().describe("An argument of both, such as a namespace, that must be equal for a name to count."),
  when: conditions,
  unless,
  through: through
    .optional()
    .describe("The policies that it acts through. If some read it, one of them must be switched on."),
  sets: path.optional().describe("The owner's argument with the value that it sets. An equal value changes nothing."),
  bounds,
});

export const ownerRow = rowSchema("owner", {
  argument: z
    .string()
    .regex(/^[A-Za-z_][\w-]*(\.[A-Za-z_][\w-]*)*$/, { error: () => say("settings.write.argument") })
    .describe("The argument that something else changes."),
  when: conditions.describe("Conditions on the resource, which must hold for each of its instances."),
  bounds: bounds.describe("For a resource that scales itself: its own arguments with the least and the most."),
  hasDefault: z.boolean().optional().describe("Left out, the argument still has a value that each apply restores."),
  isRefused: z.boolean().optional().describe("The provider refuses to set the argument back, so the apply fails."),
  owner: owner.optional().describe("The resource that changes it. Leave it out for something outside Terraform."),
  why: line.optional().describe("A sentence for the finding, such as who changes it."),
}).describe("An argument that something else changes, and each apply sets back. runtime-config-drift reports it.");

export type OwnerRow = z.infer<typeof ownerRow>;
export type Owner = z.infer<typeof owner>;
