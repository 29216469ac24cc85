/** The addresses of instances, as Terraform writes them. */
import type { AddressPart, UnseenKeys } from "./change";

export type Path = readonly AddressPart[];
export type Key = AddressPart["key"];

export function isUnseenKeys(key: Key): key is UnseenKeys {
  return typeof key === "object";
}

/** Keys that are out of sight are left out. */
export function addressOf(path: Path): string {
  return path
    .map(({ name, key }) => name + (key === undefined || isUnseenKeys(key) ? "" : `[${keyText(key)}]`))
    .join(".");
}

function keyText(key: string | number): string {
  return JSON.stringify(key).replace(/([$%])\{/g, "$1$1{");
}
