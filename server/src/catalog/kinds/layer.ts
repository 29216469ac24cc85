import * as z from "zod";
import { LAYERS } from "../model";
import { line, path, rowSchema } from "./fields";

export const layerRow = rowSchema("layer", {
  layer: z
    .enum(LAYERS)
    .describe("The type's Layer. An Independent type is still Dependent where it reads another resource."),
  parents: z.array(path).optional().describe("The arguments that name its parents, and so are no options."),
  reason: line.optional().describe("Why it has this Layer."),
}).describe("The Layer of a type. The first row counts.");
