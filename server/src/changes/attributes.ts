/** What others read from a resource, a data source or a module out of sight: as deployed, and as newly made. */
import { heldIn, isIdentifier, PLACE_ARGUMENTS, prefixedBy } from "../catalog/deployed";
import { planExceptionOf } from "../catalog/plan-exceptions";
import { defaultOf } from "../catalog/replacement";
import type { AttributeSchema, BlockSchema } from "../catalog/schemas";
import { byIdentity } from "../text/memo";
import { unlessFailing } from "../values/domain/budget";
import { convert } from "../values/domain/convert";
import { firstUnknown } from "../values/domain/inspect";
import { marked } from "../values/domain/marks";
import { DYNAMIC, isCollectionType, isPrimitiveType, mentions, STRING, type Type } from "../values/domain/types";
import {
  bool,
  isMapping,
  isSequence,
  lazyObject,
  mapping,
  NOT_NULL,
  NULL,
  nullOf,
  number,
  sequence,
  string,
  type Trail,
  typeOf,
  UNSEEN,
  unknown,
  type Value,
} from "../values/domain/value";
import { typeFrom, typeOfBlock } from "../values/walk/schema-types";
import type { Placed } from "./placed";
import type { Side } from "./side";
import { joined, setOf, term } from "./terms";

/** Gives what the provider chooses, by the path of an attribute or block that is not written. */
type Chosen = (path: readonly string[], attribute: AttributeSchema | undefined) => Value;

const namesIn = byIdentity(({ attributes, blocks }: BlockSchema) => [...attributes.keys(), ...blocks.keys()]);
const fixedTypeOf = byIdentity((schema: BlockSchema) =>
  mentions(typeOfBlock(schema), "dynamic") ? undefined : typeOfBlock(schema),
);

/** Any name can be read, since the provider in use may have more than the schema. */
export function objectWith(placed: Placed, attribute: (name: string) => Value): Value {
  const { schema } = placed;
  const names = schema ? namesIn(schema) : ["id"];
  const get = (name: string): Value => placed.part(`attribute ${name}`, () => attribute(name), UNSEEN);
  return lazyObject({ size: names.length, keys: () => names, get }, schema && fixedTypeOf(schema));
}

export function deployedObject(side: Side, placed: Placed): Value {
  if (placed.node.kind === "data") return objectWith(placed, (name) => readAttribute(side, placed, name));
  return objectWith(placed, (name) => deployedAttribute(side, placed, name));
}

export function deployedAttribute(side: Side, placed: Placed, name: string): Value {
  if (placed.node.opaque) return term("output", [string(placed.identity), string(name)]);
  return withWritten(placed, name, placed.written(name), (path, attribute) => {
    const { type: kind } = placed.declaration;
    const type = attribute && typeFrom(attribute.type);
    const own = [string(placed.identity), string(path.join("."))];
    const held = path.length === 1 ? heldIn(kind, name, !!attribute?.optional && name !== "id") : undefined;
    if (held?.kind === "random") return term("random", own, type);
    if (held?.kind === "copy" || held?.kind === "echo") return deployedAttribute(side, placed, held.of);
    if (held?.kind === "provider") return fromProvider(side, placed, name);
    if (held?.kind === "constant") return string(held.value);
    const isUnique = path.length === 1 && isIdentifier(name) && !held;
    const chosen = term(isUnique ? `identifier ${kind}.${name}` : "attribute", own, type);
    if (path.length > 1 || !placed.schema?.sdk) return chosen;
    const [whole, prefix] = [prefixedBy(name), placed.written(`${name}_prefix`)];
    if (whole && placed.written(whole).kind !== "null") return string("");
    return prefix.kind === "string" ? joined([prefix, chosen]) : chosen;
  });
}

/** Of a resource that is created or replaced. Unless `isCertain`, what would be unknown is only not the deployed value. */
export function newAttribute(side: Side, placed: Placed, name: string, given: Value, isCertain: boolean): Value {
  if (placed.node.opaque) return changedPerhaps(placed, name);
  const open = placed.schema?.sdk && isFlat(placed.schema.attributes.get(name)) ? firstUnknown([given]) : undefined;
  return withWritten(placed, name, open ? unknown(DYNAMIC, open.trail) : given, (path, attribute) => {
    const type = attribute ? typeFrom(attribute.type) : DYNAMIC;
    const exception = planExceptionOf(placed.declaration.type, path.join("."));
    if (path.length === 1 && heldIn(placed.declaration.type, name, true)?.kind === "provider")
      return fromProvider(side, placed, name);
    const source = exception?.planned === "echo" ? placed.written(exception.of) : undefined;
    if (source?.kind === "null") return source;
    // The framework may call an argument computed only to give it a default.
    const isLater = exception
      ? ["unknown", "not-null", "echo"].includes(exception.planned)
      : name === "id" || (attribute !== undefined && (!attribute.optional || placed.schema?.sdk));
    if (!isCertain || !isLater) return changedPerhaps(placed, path.join("."), type);
    const echoed = source && !mentions(typeOf(source), "unseen") ? typeOf(source) : type;
    return unknown(echoed, trailOf(placed, name), exception?.planned === "not-null" ? NOT_NULL : {});
  });
}

/** The SDK plans all of such a collection as unknown when one member is. */
function isFlat(attribute: AttributeSchema | undefined): boolean {
  const type = attribute && typeFrom(attribute.type);
  return !!type && isCollectionType(type) && isPrimitiveType(type.element);
}

/** The same query gives the same answer, wherever its block stands. */
export function readAttribute(side: Side, placed: Placed, name: string): Value {
  return withWritten(placed, name, placed.written(name), (path, attribute) => {
    const operation = `read ${placed.declaration.type}.${path.join(".")}`;
    return term(operation, [queryOf(side, placed)], attribute && typeFrom(attribute.type));
  });
}

function queryOf(side: Side, placed: Placed): Value {
  const compute = (): Value => {
    const written = placed.argumentNames().map((name) => [name, placed.written(name)] as const);
    const provider = side.providerOf(placed);
    return sequence([
      mapping(new Map(written.filter(([, value]) => value.kind !== "null"))),
      string(provider?.declaration.name ?? ""),
      ...PLACE_ARGUMENTS.map((name) => provider?.written(name) ?? NULL),
    ]);
  };
  return placed.part("query", compute, UNSEEN);
}

/** Of a data source that is read only during apply, or perhaps. */
export function deferredAttribute(placed: Placed, name: string, isCertain: boolean): Value {
  return withWritten(placed, name, placed.written(name), (path, attribute) => {
    const type = attribute ? typeFrom(attribute.type) : DYNAMIC;
    const isLater = isCertain && path.length === 1 && !placed.schema?.blocks.has(name);
    return isLater ? unknown(type, trailOf(placed, name)) : changedPerhaps(placed, path.join("."), type);
  });
}

export function changedPerhaps(placed: Placed, name: string, type?: Type): Value {
  return term("perhaps new", [string(placed.identity), string(name)], type);
}

export function trailOf({ node, declaration }: Placed, name: string): Trail {
  const subject = `${node.address}.${name}`;
  return { role: "source", span: declaration.block.header, subject, says: "trail.created-later" };
}

function fromProvider(side: Side, placed: Placed, name: string): Value {
  const provider = side.providerOf(placed);
  const value = provider?.written(name) ?? NULL;
  return value.kind === "null" ? term(`provider's ${name}`, [string(provider?.declaration.name ?? "")], STRING) : value;
}

function withWritten(placed: Placed, name: string, given: Value, chosen: Chosen): Value {
  return memberOf(placed, placed.schema, [name], given, chosen);
}

function memberOf(
  placed: Placed,
  schema: BlockSchema | undefined,
  path: readonly string[],
  given: Value,
  chosen: Chosen,
): Value {
  const name = path.at(-1) ?? "";
  const [attribute, nested] = [schema?.attributes.get(name), schema?.blocks.get(name)];
  if (attribute) {
    const value = attributeValue(placed, attribute, path, given, chosen);
    return attribute.sensitive ? marked(value, { sensitive: trailOf(placed, name) }) : value;
  }
  if (given.kind === "null") return chosen(path, undefined);
  if (!nested) return given;
  const blocks = blocksIn(given);
  if (nested.nesting === "set" || !blocks.every(isMapping)) return term("blocks", [given, chosen(path, undefined)]);
  const objects = blocks.map(({ entries }) => {
    const member = (inner: string): Value =>
      memberOf(placed, nested.block, [...path, inner], entries.get(inner) ?? NULL, chosen);
    return mapping(new Map(namesIn(nested.block).map((inner) => [inner, member(inner)])));
  });
  return nested.nesting === "single" ? (objects[0] ?? NULL) : sequence(objects);
}

function attributeValue(
  placed: Placed,
  attribute: AttributeSchema,
  path: readonly string[],
  given: Value,
  chosen: Chosen,
): Value {
  const value = configured(placed, attribute, path, given);
  if (value.kind !== "null") return value;
  if (attribute.computed) return chosen(path, attribute);
  // The SDK stores null or an empty value, as each resource sees fit.
  return placed.schema?.sdk ? term("not set", [], value.type) : value;
}

/** As the provider gets it: of the argument's type, and with its default for a null. */
export function configured(placed: Placed, attribute: AttributeSchema, path: readonly string[], given: Value): Value {
  const type = typeFrom(attribute.type);
  const isUnset = given.kind === "null" && placed.node.kind === "resource";
  const fallback = isUnset ? defaultOf(placed.declaration.type, path) : undefined;
  if (given.kind === "null" && fallback === undefined) return type.kind === "dynamic" ? given : nullOf(type);
  const value = fallback === undefined ? given : primitive(fallback);
  // Blocks may stand for an attribute's objects, and leave out what the type demands.
  return unlessFailing(() => convert(value, type)) ?? (type.kind === "set" ? marked(setOf(value), value.marks) : value);
}

function primitive(value: string | number | boolean): Value {
  return typeof value === "string" ? string(value) : typeof value === "number" ? number(value) : bool(value);
}

/** In JSON one block may stand without a list around it. */
export function blocksIn(value: Value): readonly Value[] {
  return isSequence(value) ? value.items : value.kind === "null" ? [] : [value];
}
