import * as z from "zod";
import { path, rowSchema } from "./fields";

/** Arguments that name a resource in the cloud. While one is unknown, the plan replaces the resource. */
export const namingRow = rowSchema("naming", { arguments: z.array(path) });
