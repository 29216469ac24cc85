/** Whether the readers of a variable would notice if its conversion were left out. */
import { schemaFor } from "../../../catalog/providers";
import type { Declaration } from "../../../module/declaration";
import type { Module } from "../../../module/module";
import { isPrimitiveType, mentions, sameType, type Type } from "../../../values/domain/types";
import { typeOfBlock } from "../../../values/walk/schema-types";
import type { Read } from "../border";
import { around } from "../carried";
import { argumentTypeOf, typeWantedBy } from "../constraints";

/** Every reader converts it to the variable's own type. */
export function convertAnyway(module: Module, variable: Declaration, type: Type, reads: readonly Read[]): boolean {
  return usesOf(variable, reads).every((read) => {
    const { reference } = read;
    const wanted = typeWantedBy(module, { ...read, replaced: reference, dropped: undefined });
    if (!wanted)
      return (
        reference.attribute.name === "count" && reference.attribute.value === reference.access && type.kind === "number"
      );
    // A list of primitives gives the same set as what it was made from.
    const isSetOfList =
      wanted.kind === "set" &&
      type.kind === "list" &&
      isPrimitiveType(type.element) &&
      sameType(wanted.element, type.element);
    return isSetOfList || (sameType(wanted, type) && type.kind !== "object");
  });
}

/** A list differs from a tuple, and a map from an object, only to `==` and to a place that takes any type. */
export function tellCollectionsApart(module: Module, variable: Declaration, reads: readonly Read[]): boolean {
  const holders = new Set([variable]);
  for (const holder of holders)
    for (const read of usesOf(holder, reads)) {
      const { reader, reference } = read;
      const outer = around(read);
      if (
        outer.some(
          (each) =>
            each.kind === "binary" &&
            /^[=!]=$/.test(each.operator) &&
            [each.left, each.right].includes(reference.access) &&
            reference.steps.length === 0,
        )
      )
        return true;
      if (
        outer.some(
          (each) =>
            (each.kind === "template" && each.parts.length > 1) ||
            (each.kind === "call" && /^(?:length|join|\w+encode|templatefile)$/.test(each.name)),
        )
      )
        continue;
      if (reader?.kind === "local") holders.add(reader);
      else if (!/^(?:count|for_each)$/.test(reference.attribute.name)) {
        const type = argumentTypeOf(module, read);
        if (!type || mentions(type, "dynamic")) return true;
      } else if (reference.attribute.name === "for_each" && reader && !hasOnlyTypedArguments(module, reader))
        return true;
    }
  return false;
}

function hasOnlyTypedArguments(module: Module, reader: Declaration): boolean {
  const schema = schemaFor(module, reader);
  return schema !== undefined && !mentions(typeOfBlock(schema), "dynamic");
}

/** Its validations go with it, and an entry of `depends_on` takes no value. */
function usesOf(target: Declaration, reads: readonly Read[]): Read[] {
  return reads.filter((read) => read.target === target && read.reader?.kind !== "variable" && !read.reference.entry);
}
