import * as z from "zod";
import { rowSchema } from "./fields";

/** From a name that people still write to the one that the type has, where a guess from the spelling finds none or the wrong one. */
export const renamedRow = rowSchema("renamed", { names: z.record(z.string(), z.string()) });
