import type { BlockSchema, NestedBlockSchema, SchemaType } from "../../catalog/schemas";
import { byIdentity } from "../../text/memo";
import { BOOL, DYNAMIC, NUMBER, objectType, STRING, type Type } from "../domain/types";

const SIMPLE = { string: STRING, number: NUMBER, bool: BOOL, dynamic: DYNAMIC };

export function typeFrom(type: SchemaType): Type {
  if (typeof type === "string") return SIMPLE[type];
  if (type[0] !== "object") return { kind: type[0], element: typeFrom(type[1]) };
  return objectType(Object.entries(type[1]).map(([name, part]) => [name, typeFrom(part)]));
}

export const typeOfBlock = byIdentity(
  ({ attributes, blocks }: BlockSchema): Type =>
    objectType([
      ...[...attributes].map(([name, { type }]) => [name, typeFrom(type)] as const),
      ...[...blocks].map(([name, nested]) => [name, typeOfNested(nested)] as const),
    ]),
);

export function typeOfNested({ nesting, block }: NestedBlockSchema): Type {
  return nesting === "single" ? typeOfBlock(block) : { kind: nesting, element: typeOfBlock(block) };
}
