import * as z from "zod";
import { path, rowSchema } from "./fields";

const release = z.string().regex(/^\d+\.\d+\.\d+$/);

/** Some release of the provider `before` this one `did` otherwise than the bundled one when these arguments change. */
export const earlierReleaseRow = rowSchema("earlier-release", {
  attributes: z.array(path),
  before: release,
  did: z.enum(["replace", "update"]),
  // The first and the last of the releases in a row that were read, and that did so for every change.
  surely: z.tuple([release, release]).optional(),
});
