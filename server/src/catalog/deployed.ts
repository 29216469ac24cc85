/** What the attributes of a deployed resource hold, where the block does not write them and the schema cannot say. */
import { bundledCatalog } from "./catalog";
import type { RowOf } from "./kinds/index";

export function synonymsOf(type: string, name: string): RowOf<"synonym"> | undefined {
  return bundledCatalog.rowsFor("synonym", type).find(({ attributes }) => attributes.includes(name));
}

export function heldIn(type: string, attribute: string, isWritable: boolean): RowOf<"held"> | undefined {
  return bundledCatalog.rowsFor("held", type).find(({ attributes }) => attributes?.includes(attribute) ?? !isWritable);
}

export function placeArgumentsOf(dataType: string): string[] {
  return bundledCatalog.rowsFor("place", `data.${dataType}`).flatMap((row) => row.arguments);
}

/** No two objects of one type have the same value in these. */
export function isIdentifier(attribute: string): boolean {
  return ["id", "arn", "self_link"].includes(attribute);
}

/** The argument that a `name_prefix` or `bucket_prefix` stands in for. With that one written, the prefix is empty. */
export function prefixedBy(attribute: string): string | undefined {
  return /^(.+)_prefix$/.exec(attribute)?.[1];
}
