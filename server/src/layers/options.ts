/** Which of a resource's reads make it Dependent, and which of those come through an option. */
import type { DefaultLayer } from "../catalog/labels";
import { schemaFor } from "../catalog/providers";
import type { Node } from "../graph/graph";
import { argumentValuesAt } from "./argument-values";
import type { LabelContext } from "./context";
import { type Read, readsOf } from "./reads";

/** Terraform's own arguments, and those that say where a resource is put. */
const NEVER_OPTIONS = /^(count|for_each|lifecycle|provisioner|connection|id|to|project|region|zone|location)$/;
const DESCRIPTIVE = /(^|_)(tags|labels|description)$|^(display_)?name(_prefix)?$|^bucket(_prefix)?$/;

/** The reads that make a resource Dependent. A module out of sight counts, unless it only supplies a name or tags. */
export function needsOf(node: Node): Read[] {
  return readsOf(node).filter(({ source, path }) => !(source.opaque && DESCRIPTIVE.test(path[0] ?? "")));
}

/** The reads of optional arguments that are set, where no required argument reads the same resource. */
export function optionsOf(node: Node, { layer, parents }: DefaultLayer, context: LabelContext): Read[] {
  if (layer === "Binding") return [];
  const isOption = ({ path }: Read): boolean => {
    const [name = ""] = path;
    if (NEVER_OPTIONS.test(name) || parents.includes(name)) return false;
    return !(layer === "Dependent" && DESCRIPTIVE.test(name)) && !isRequired(node, path);
  };
  const needs = needsOf(node);
  const anyway = new Set(
    needs.filter((read) => !isOption(read) && read.path[0] !== "for_each").map(({ source }) => source),
  );
  return needs.filter(
    (read) =>
      isOption(read) && !anyway.has(read.source) && argumentValuesAt(node, read.path[0] ?? "", context).length > 0,
  );
}

/** Every step of the path that the schema knows must be given. */
function isRequired({ use, declaration }: Node, path: readonly string[]): boolean {
  let block = schemaFor(use.module, declaration);
  for (const [depth, name] of path.entries()) {
    const attribute = block?.attributes.get(name);
    const nested = block?.blocks.get(name);
    if (!nested) return attribute ? attribute.required : depth > 0;
    if (nested.minItems === 0) return false;
    block = nested.block;
  }
  return true;
}
