/** What `.tfstrata.json` may hold. `schemas/tfstrata.schema.json` is written from this. */

import * as z from "zod";
import { teamRowsSchema } from "../../catalog/team-rows";
import { teamTypesSchema } from "../../catalog/team-types";
import { say } from "../../messages/say";
import { ruleInfos } from "../../rules/index";

const level = z.enum(["error", "warning", "info", "off"]);
const paths = z.array(z.string().min(1));
const links = z.array(z.strictObject({ from: z.string().min(1), to: z.string().min(1) }));

export const settingsSchema = z
  .strictObject({
    $schema: z.string().describe(say("settings.about.schema")),
    version: z.literal(1).describe(say("settings.about.version")),
    rules: z
      .strictObject(
        Object.fromEntries(ruleInfos.map(({ code, summary }) => [code, level.optional().describe(summary)])),
      )
      .describe(say("settings.about.rules")),
    ignore: paths.describe(say("settings.about.ignore")),
    dialect: z.enum(["terraform", "opentofu"]).describe(say("settings.about.dialect")),
    varFiles: paths.describe(say("settings.about.var-files")),
    environments: z
      .record(z.string().min(1), z.strictObject({ varFiles: paths, workspace: z.string().min(1) }).partial())
      .describe(say("settings.about.environments")),
    links: z.strictObject({ add: links, remove: links }).partial().describe(say("settings.about.links")),
    moduleSources: z.record(z.string().min(1), z.string().min(1)).describe(say("settings.about.module-sources")),
    schemaFiles: paths.describe(say("settings.about.schema-files")),
    catalog: teamTypesSchema,
    catalogRows: teamRowsSchema,
  })
  .partial()
  .describe(say("settings.about.file"));

export type TeamSettings = z.infer<typeof settingsSchema>;
