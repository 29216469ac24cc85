import * as z from "zod";
import { line, rowSchema } from "./fields";

/** The part that some types play in a system such as ECS or a VPC. `../systems.ts` explains the roles. */
export const systemRow = rowSchema("system", {
  /** Without it, the row is for every system. */
  system: line.optional(),
  role: z.enum(["anchor", "member", "used", "attached"]),
});

export type SystemRow = z.infer<typeof systemRow>;
