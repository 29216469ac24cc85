/** The shapes of types, of values and of providers' blocks. */
import type { AttributeSchema, BlockSchema } from "../../catalog/schemas";
import type { Declaration } from "../../module/declaration";
import type { ObjectConstraint } from "../../values/domain/convert";
import { isCollectionType, type Type } from "../../values/domain/types";
import { isMapping, isSequence, typeOf, UNSEEN, type Value } from "../../values/domain/value";
import { typeOfVariable } from "../../values/walk/inputs-and-outputs";
import { typeFrom } from "../../values/walk/schema-types";
import {
  ANY,
  collection,
  either,
  lazily,
  MOST_ITEMS,
  plain,
  record,
  type Shape,
  type Traits,
  withTraits,
} from "./shape";

export function shapeOfType(type: Type | ObjectConstraint | undefined): Shape {
  if (!type || type.kind === "dynamic" || type.kind === "unseen") return ANY;
  if (isCollectionType(type)) return collection(type.kind, shapeOfType(type.element));
  if (type.kind === "tuple") return collection("list", either(type.items.slice(0, MOST_ITEMS).map(shapeOfType)));
  if (type.kind !== "object") return plain(type.kind);
  return record([...type.attributes.keys()], (name) =>
    withTraits(shapeOfType(type.attributes.get(name)), () => ({
      isRequired: "optional" in type && !type.optional?.has(name),
    })),
  );
}

export function shapeOfVariable(variable: Declaration | undefined): Shape {
  return shapeOfType(variable && typeOfVariable(variable));
}

/** The keys of a sensitive value must not be shown. */
export function shapeOfValue(value: Value | undefined): Shape {
  if (!value) return ANY;
  const traits = value.kind === "unseen" ? {} : { isUnknown: value.kind === "unknown" };
  return withTraits(value.marks ? ANY : structureOf(value), () => traits);
}

function structureOf(value: Value): Shape {
  if (isMapping(value)) {
    const known = record([...value.entries.keys()], (name) => shapeOfValue(value.entries.get(name) ?? UNSEEN));
    return { ...known, kind: () => value.kind };
  }
  if (!isSequence(value)) return shapeOfType(typeOf(value));
  const element = lazily(() => either(value.items.slice(0, MOST_ITEMS).map(shapeOfValue)));
  return collection(value.kind === "set" ? "set" : "list", element);
}

/** As an expression reads it. `isLeftToProvider` picks among the computed attributes those that apply decides. */
export function shapeOfBlock(schema: BlockSchema, isLeftToProvider?: (name: string) => boolean): Shape {
  return record([...schema.attributes.keys(), ...schema.blocks.keys()], (name) => {
    const [attribute, nested] = [schema.attributes.get(name), schema.blocks.get(name)];
    if (attribute) {
      const { type, computed, optional, deprecated } = attribute;
      const isLikelyUnknown = computed && (!optional || name === "id") && (isLeftToProvider?.(name) ?? false);
      return withTraits(shapeOfType(typeFrom(type)), () => ({ deprecated, isLikelyUnknown }));
    }
    if (!nested) return ANY;
    const one = shapeOfBlock(nested.block);
    const { nesting, deprecated } = nested;
    return withTraits(nesting === "single" ? one : collection(nesting, one), () => ({ deprecated, isBlock: true }));
  });
}

/** As it is written. */
export function shapeOfArgument({ type, nested, required, deprecated }: AttributeSchema): Shape {
  const traits = (): Traits => ({ isRequired: required, deprecated });
  if (!nested) return withTraits(shapeOfType(typeFrom(type)), traits);
  const { attributes } = nested.block;
  const settable = [...attributes].flatMap(([name, each]) => (each.required || each.optional ? name : []));
  const one = record(settable, (name) => shapeOfArgument(attributes.get(name) as AttributeSchema));
  return withTraits(nested.nesting === "single" ? one : collection(nested.nesting, one), traits);
}
