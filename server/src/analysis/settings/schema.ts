/** What `.tfstrata.json` may hold. `schemas/tfstrata.schema.json` is written from this. */
import * as z from "zod";
import { teamRowsSchema } from "../../catalog/team-rows";
import { ruleInfos } from "../../rules/index";

const level = z.enum(["error", "warning", "info", "off"]);
const paths = z.array(z.string().min(1));

export const settingsSchema = z
  .strictObject({
    $schema: z.string().describe("Where an editor finds this schema."),
    version: z.literal(1).describe("The version of this file's format."),
    rules: z
      .strictObject(
        Object.fromEntries(ruleInfos.map(({ code, summary }) => [code, level.optional().describe(summary)])),
      )
      .describe("The severity of each rule, or off."),
    ignore: paths.describe("Paths where nothing is reported, written as in .gitignore."),
    dialect: z.enum(["terraform", "opentofu"]).describe("Whose rules the configuration is held to."),
    varFiles: paths.describe("Variable files to load. A path counts from each root, or else from this file."),
    catalog: teamRowsSchema,
  })
  .partial()
  .describe("Settings for tfstrata, in the editor and the command alike.");

export type TeamSettings = z.infer<typeof settingsSchema>;
