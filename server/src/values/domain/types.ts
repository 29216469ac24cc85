/** Terraform's types, and one more for a type that Terraform knows and we do not. */
export type Type =
  | { readonly kind: "string" | "number" | "bool" | "dynamic" | "unseen" }
  | CollectionType
  | { readonly kind: "tuple"; readonly items: readonly Type[] }
  | ObjectType;

export interface CollectionType {
  readonly kind: "list" | "set" | "map";
  readonly element: Type;
}

export interface ObjectType {
  readonly kind: "object";
  readonly attributes: ReadonlyMap<string, Type>;
}

export const STRING: Type = { kind: "string" };
export const NUMBER: Type = { kind: "number" };
export const BOOL: Type = { kind: "bool" };
/** `any` in a constraint. As the type of a value: Terraform itself does not know it yet. */
export const DYNAMIC: Type = { kind: "dynamic" };
export const UNSEEN_TYPE: Type = { kind: "unseen" };
/** Unseen, but a list or a tuple, which is enough for `for_each` to refuse it. */
export const UNSEEN_SEQUENCE: Type = { kind: "unseen" };

export function listType(element: Type): CollectionType {
  return { kind: "list", element };
}

export function setType(element: Type): CollectionType {
  return { kind: "set", element };
}

export function mapType(element: Type): CollectionType {
  return { kind: "map", element };
}

export function tupleType(items: readonly Type[]): Type {
  return { kind: "tuple", items };
}

export function objectType(attributes: Iterable<readonly [string, Type]>): ObjectType {
  return { kind: "object", attributes: new Map(attributes) };
}

export function isCollectionType(type: Type): type is CollectionType {
  return type.kind === "list" || type.kind === "set" || type.kind === "map";
}

export function isPrimitiveType({ kind }: Type): boolean {
  return kind === "string" || kind === "number" || kind === "bool";
}

export function isSequenceType({ kind }: Type): boolean {
  return kind === "list" || kind === "set" || kind === "tuple";
}

export function isMappingType({ kind }: Type): boolean {
  return kind === "map" || kind === "object";
}

/** The types directly inside one. */
export function partsOf(type: Type): readonly Type[] {
  if (type.kind === "tuple") return type.items;
  if (type.kind === "object") return [...type.attributes.values()];
  return isCollectionType(type) ? [type.element] : [];
}

export function mentions(type: Type, kind: "dynamic" | "unseen"): boolean {
  return type.kind === kind || partsOf(type).some((part) => mentions(part, kind));
}

export function sameType(a: Type, b: Type): boolean {
  return matches(a, b, () => false);
}

/** Whether the two could turn out to be one type, once what is open in them is settled. */
export function mayBeSameType(a: Type, b: Type): boolean {
  return matches(a, b, ({ kind }) => kind === "dynamic" || kind === "unseen");
}

function matches(a: Type, b: Type, isOpen: (type: Type) => boolean): boolean {
  if (a === b || isOpen(a) || isOpen(b)) return true;
  if (a.kind !== b.kind || a.kind === "unseen") return false;
  if (a.kind === "object" && b.kind === "object") {
    if (a.attributes.size !== b.attributes.size) return false;
    for (const [name, type] of a.attributes) {
      const other = b.attributes.get(name);
      if (!other || !matches(type, other, isOpen)) return false;
    }
    return true;
  }
  const [ours, theirs] = [partsOf(a), partsOf(b)];
  return ours.length === theirs.length && ours.every((part, at) => matches(part, theirs[at] ?? part, isOpen));
}

export function mapParts(type: Type, change: (part: Type) => Type): Type {
  if (type.kind === "tuple") return tupleType(type.items.map(change));
  if (type.kind === "object") return objectType([...type.attributes].map(([name, part]) => [name, change(part)]));
  return isCollectionType(type) ? { kind: type.kind, element: change(type.element) } : type;
}

/** A constraint as the type of a value out of sight: its `any` stands for some real type. */
export function withAnyUnseen(type: Type): Type {
  if (type.kind === "dynamic") return UNSEEN_TYPE;
  return mentions(type, "dynamic") ? mapParts(type, withAnyUnseen) : type;
}
