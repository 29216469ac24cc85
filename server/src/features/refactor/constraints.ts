/** The `type` of a variable that carries a value, chosen so that the conversion changes nothing for its readers. */
import { schemaFor } from "../../catalog/providers";
import type { BlockSchema } from "../../catalog/schemas";
import { keyText } from "../../edits/expressions";
import { parseSnippet } from "../../edits/snippet";
import type { Module } from "../../module/module";
import { attributeOf, unwrapped } from "../../syntax/query";
import { textOf } from "../../text/span";
import { withinBudget } from "../../values/domain/budget";
import { marksWithin } from "../../values/domain/marks";
import {
  isCollectionType,
  isPrimitiveType,
  listType,
  mapType,
  mentions,
  partsOf,
  STRING,
  sameType,
  type Type,
  UNSEEN_TYPE,
} from "../../values/domain/types";
import { typeOf, UNSEEN, type Value } from "../../values/domain/value";
import { typeFrom } from "../../values/walk/schema-types";
import type { Project } from "../project";
import type { Read } from "./border";
import { around, type Carried, type Use } from "./carried";

export interface Terms {
  /** As it is written after `type =`. */
  readonly type: string;
  /** All of it is sensitive. A sensitive part stays so without a word, and to mark the whole would change the plan. */
  readonly sensitive: boolean;
  /** Some of it is sensitive, which an output of a root must declare. */
  readonly holdsSensitive: boolean;
  readonly ephemeral: boolean;
}

export function termsOf(project: Project, module: Module, carried: Carried): Terms {
  const value = valueForAnyInput(project, module, carried.text);
  const within = withinBudget(() => marksWithin(value), undefined);
  const { target } = carried;
  const declared = target.kind === "variable" ? attributeOf(target.block, "type")?.value : undefined;
  return {
    type: declared ? textOf(declared) : constraintText(typeFor(module, carried, value)),
    sensitive: value.marks?.sensitive !== undefined,
    holdsSensitive: within?.sensitive !== undefined,
    ephemeral: within?.ephemeral !== undefined || target.kind === "ephemeral",
  };
}

/** An expression of a module as Terraform's first pass sees it, so that nothing in it hangs on today's inputs. */
export function valueForAnyInput(project: Project, { dir }: Module, text: string): Value {
  const root = project.rootAt(dir);
  const instance = root?.plan.firstPassOf(root.graph.root);
  return instance ? instance.valueOf(parseSnippet(text), instance.scope) : UNSEEN;
}

/** What is out of sight becomes `any`. */
export function constraintText(type: Type): string {
  if (isPrimitiveType(type)) return type.kind;
  if (mentions(type, "unseen") || mentions(type, "dynamic")) return "any";
  if (isCollectionType(type)) return `${type.kind}(${constraintText(type.element)})`;
  if (type.kind === "tuple") return `tuple([${type.items.map(constraintText).join(", ")}])`;
  if (type.kind !== "object") return "any";
  const lines = [...type.attributes].map(([name, part]) => `${keyText(name)} = ${constraintText(part)}\n`);
  return `object({\n${lines.join("")}})`;
}

function typeFor(module: Module, carried: Carried, value: Value): Type {
  const { target, member, isPlural, uses } = carried;
  const written = member === undefined ? undefined : schemaFor(module, target)?.attributes.get(member)?.type;
  const isMemberOnly = uses.every(({ reference }) => reference.steps.length <= 2);
  const ofMember = written && (isPlural || isMemberOnly) ? typeFrom(written) : undefined;
  const own = isPlural ? UNSEEN_TYPE : withinBudget(() => typeOf(value), UNSEEN_TYPE);
  if (isFlat(own)) return own;
  if (ofMember && isFlat(ofMember) && !isPlural) return ofMember;

  const [first, ...others] = uses.map((use) => typeWantedBy(module, use));
  if (first && isFlat(first) && others.every((other) => other && sameType(first, other))) return first;
  const isCounted = attributeOf(target.block, "count") !== undefined;
  const collection = isPlural ? ofMember && (isCounted ? listType : mapType)(ofMember) : asCollection(own);
  if (collection && isFlat(collection) && uses.every((use) => takesAnyCollection(module, use))) return collection;
  // The attributes of any other object may change with a file or an input, and the conversion would drop the new ones.
  const definition = target.kind === "local" ? target.block.attributes[0]?.value : undefined;
  const isWrittenOut = definition && unwrapped(definition).kind === "object" && partsOf(own).every(isFlat);
  return isWrittenOut && partsOf(own).length > 0 ? own : UNSEEN_TYPE;
}

/** A primitive, or collections of one. */
function isFlat(type: Type): boolean {
  return isPrimitiveType(type) || (isCollectionType(type) && isFlat(type.element));
}

function asCollection(type: Type): Type | undefined {
  const [first, ...others] = partsOf(type);
  if (!first || !others.every((other) => sameType(first, other))) return undefined;
  return type.kind === "tuple" ? listType(first) : type.kind === "object" ? mapType(first) : undefined;
}

/** The type that its place converts the value to anyway. */
export function typeWantedBy(module: Module, use: Use): Type | undefined {
  const { reference, replaced } = use;
  if (replaced.end !== reference.access.end) return undefined;
  if (unwrapped(reference.attribute.value) === reference.access) return argumentTypeOf(module, use);
  const parent = around(use).findLast((each) => each.start < reference.start);
  const isInterpolated =
    parent?.kind === "template" &&
    parent.parts.length > 1 &&
    parent.parts.some((part) => part.kind === "interpolation" && part.expression === reference.access);
  return isInterpolated ? STRING : undefined;
}

export function argumentTypeOf(module: Module, { reader, reference }: Read): Type | undefined {
  let schema: BlockSchema | undefined = reader && schemaFor(module, reader);
  for (const name of reference.path.slice(0, -1)) schema = schema?.blocks.get(name)?.block;
  const type = schema?.attributes.get(reference.attribute.name)?.type;
  return type && typeFrom(type);
}

/** A list differs from a tuple, and a map from an object, only to `==` and to an argument that takes any type. */
function takesAnyCollection(module: Module, use: Use): boolean {
  const { reference, replaced, dropped } = use;
  if (dropped || replaced.end < reference.access.end) return true;
  if (around(use).some((each) => each.kind === "binary" && /^[=!]=$/.test(each.operator))) return false;
  const type = argumentTypeOf(module, use);
  return /^(?:count|for_each)$/.test(reference.attribute.name) || (type !== undefined && !mentions(type, "dynamic"));
}
