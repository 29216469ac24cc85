import {
  DYNAMIC,
  isMappingType,
  isPrimitiveType,
  isSequenceType,
  listType,
  mapType,
  objectType,
  partsOf,
  STRING,
  sameType,
  setType,
  type Type,
  tupleType,
  UNSEEN_SEQUENCE,
  UNSEEN_TYPE,
} from "./types";

/** The one type that all of these convert to, or nothing where Terraform finds none. */
export function unify(types: readonly Type[]): Type | undefined {
  const [first] = types;
  if (!first) return DYNAMIC;
  if (types.every((type) => sameType(type, first))) return first;
  if (types.some((type) => type.kind === "unseen")) return besideUnseen(types);

  const settled = types.filter((type) => type.kind !== "dynamic");
  if (settled.every(isPrimitiveType)) {
    if (settled.some((type) => type.kind === "string")) return STRING;
    return settled.every((type) => type.kind === settled[0]?.kind) ? settled[0] : fallback(types);
  }
  if (settled.length < types.length)
    return settled.every((type) => type.kind === settled[0]?.kind) ? DYNAMIC : UNSEEN_TYPE;
  if (types.every(isMappingType)) return unifyMappings(types);
  return types.every(isSequenceType) ? unifySequences(types) : undefined;
}

function fallback(types: readonly Type[]): Type | undefined {
  return types.some((type) => type.kind === "dynamic") ? DYNAMIC : undefined;
}

function besideUnseen(types: readonly Type[]): Type {
  if (types.some((type) => type.kind === "string")) return STRING;
  const ordered = types.every((type) => type === UNSEEN_SEQUENCE || type.kind === "list" || type.kind === "tuple");
  return ordered ? UNSEEN_SEQUENCE : UNSEEN_TYPE;
}

function unifyMappings(types: readonly Type[]): Type | undefined {
  const objects = types.filter((type) => type.kind === "object");
  const names = [...(objects[0]?.attributes.keys() ?? [])];
  const alike =
    objects.length === types.length &&
    objects.every(({ attributes }) => attributes.size === names.length && names.every((name) => attributes.has(name)));
  if (!alike) return around(mapType, types);
  const attributes: [string, Type][] = [];
  for (const name of names) {
    const type = unify(objects.map((object) => object.attributes.get(name) ?? DYNAMIC));
    if (!type) return undefined;
    attributes.push([name, type]);
  }
  return objectType(attributes);
}

function unifySequences(types: readonly Type[]): Type | undefined {
  const sets = types.filter((type) => type.kind === "set");
  if (sets.length === types.length) return around(setType, types);
  // Across these kinds Terraform picks one of the types as it stands, and converts the others to it.
  if (sets.length > 0) return types.find((type) => type.kind === "list") ?? around(setType, sets);

  const tuples = types.filter((type) => type.kind === "tuple");
  const first = tuples[0]?.items ?? [];
  if (tuples.length < types.length || tuples.some(({ items }) => items.length !== first.length))
    return around(listType, types);
  const items = first.map((_, at) => unify(tuples.map((tuple) => tuple.items[at] ?? DYNAMIC)));
  return items.every((item) => item !== undefined) ? tupleType(items) : undefined;
}

function around(collection: (element: Type) => Type, types: readonly Type[]): Type | undefined {
  const element = unify(types.flatMap(partsOf));
  return element && collection(element);
}
