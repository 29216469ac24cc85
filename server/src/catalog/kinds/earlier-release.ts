import * as z from "zod";
import { path, rowSchema } from "./fields";

/** Some release of the provider `before` this one `did` otherwise than the bundled one when these arguments change. */
export const earlierReleaseRow = rowSchema("earlier-release", {
  attributes: z.array(path),
  before: z.string().regex(/^\d+\.\d+\.\d+$/),
  did: z.enum(["replace", "update"]),
});
