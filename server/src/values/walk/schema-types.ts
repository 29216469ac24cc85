import {
  type BlockSchema,
  bundledProviders,
  type NestedBlockSchema,
  providerOfType,
  type SchemaType,
  schemaOf,
} from "../../catalog/schemas";
import type { Declaration } from "../../module/declaration";
import { type Module, providerOf, providerSourceOf } from "../../module/module";
import { byIdentity } from "../../text/memo";
import { BOOL, DYNAMIC, NUMBER, objectType, STRING, type Type } from "../domain/types";

const SIMPLE = { string: STRING, number: NUMBER, bool: BOOL, dynamic: DYNAMIC };

/** Nothing where the type belongs to another provider than the bundled one of that name. */
export function schemaFor(module: Module, declaration: Declaration): BlockSchema | undefined {
  const { kind, type } = declaration;
  if (kind !== "resource" && kind !== "data") return undefined;
  const name = providerOfType(type);
  const source = providerSourceOf(module, providerOf(declaration).localName).replace(/^opentofu\/|-beta$/g, "");
  const isBundled =
    name === "terraform" || bundledProviders().some((each) => [each.source, each.name].includes(source));
  return isBundled ? schemaOf(kind, type) : undefined;
}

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
