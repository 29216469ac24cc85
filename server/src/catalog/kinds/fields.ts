/** The fields that several kinds of row share. */

import * as z from "zod";
import { say } from "../../messages/say";
import { CONDITION } from "../conditions";

export const line = z.string().regex(/^[^\r\n]+$/, { error: () => say("settings.write.one-line") });

export const path = z.string().regex(/^\w+(\.\w+)*$/, { error: () => say("settings.write.path") });

export const typeName = z.string().regex(/^[\w-]+$/, { error: () => say("settings.write.type") });

export const typePattern = z.string().regex(/^(data\.)?[\w*-]+$/, { error: () => say("settings.write.type-pattern") });

export const conditions = z
  .array(z.string().regex(CONDITION, { error: () => say("settings.write.condition") }))
  .optional()
  .describe('Conditions that must all hold, such as "vpc_config", "!vpc_config" or "protocol=email,sms".');

const common = {
  types: z
    .array(typePattern)
    .min(1, "Name at least one type.")
    .describe("The resource types that the row is for. * stands for any text."),
  except: z.array(typePattern).optional().describe("Types to leave out of those that a * matches."),
  source: line.optional().describe("Where this is documented, such as a URL. It is for those who read the row."),
};

/** The schema of one kind of row: what every row has, and the fields of this kind. */
export function rowSchema<Kind extends string, Fields extends z.ZodRawShape>(
  kind: Kind,
  fields: Fields,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & typeof common & Fields, z.core.$strict> {
  return z.strictObject({ kind: z.literal(kind), ...common, ...fields });
}
