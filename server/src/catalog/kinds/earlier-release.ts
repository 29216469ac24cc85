import * as z from "zod";
import { path, rowSchema } from "./fields";

const release = z.string().regex(/^\d+\.\d+\.\d+$/);

/** Some release of the provider `before` this one treats these arguments otherwise than the bundled one. */
export const earlierReleaseRow = rowSchema("earlier-release", {
  attributes: z.array(path),
  before: release,
  // What it did for a change, or `default` where it had another default.
  did: z.enum(["replace", "update", "default"]),
  // The first and the last of the releases in a row that were read, and that did so for every change.
  surely: z.tuple([release, release]).optional(),
});
