/** The `catalogRows` key of `.tfstrata.json`: a team's own rows, in the format of the bundled ones. */

import * as z from "zod";
import { say } from "../messages/say";
import { labelRow, withoutRow } from "./kinds/label";
import { layerRow } from "./kinds/layer";
import { orderingRow } from "./kinds/ordering";
import { ownerRow } from "./kinds/owner";

/** `evidence` is run as a regular expression, so a team's holds no operator that could make it slow or invalid. */
const teamOrderingRow = orderingRow.refine(({ evidence }) => /^[\w :./-]+(\|[\w :./-]+)*$/.test(evidence ?? "none"), {
  path: ["evidence"],
  error: () => say("settings.write.evidence"),
});

export const teamRowsSchema = z
  .array(
    z.discriminatedUnion("kind", [layerRow, labelRow, withoutRow, teamOrderingRow, ownerRow], {
      error: 'Write a row whose "kind" is "layer", "label", "without", "ordering" or "owner".',
    }),
  )
  .describe("Your own rows for the catalog: Layers, labels, orderings and owners. They come before the bundled ones.");
