/** The addresses of instances, as Terraform writes them. */
import { quoted } from "../syntax/quoted";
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

export function keyText(key: string | number): string {
  return typeof key === "number" ? String(key) : quoted(key);
}

/** Tells apart what `addressOf` does not: keys out of sight that may differ. */
export function identityOf(path: Path): string {
  return JSON.stringify(path.map(({ name, key }) => [name, key]));
}

/** The address of its node in the graph. */
export function blockAddressOf(path: Path): string {
  return path.map(({ name }) => name).join(".");
}

export function hasUnseenKeys(path: Path): boolean {
  return path.some(({ key }) => isUnseenKeys(key));
}

export function isCall({ name }: AddressPart): boolean {
  return name.startsWith("module.");
}

export function unseenKeys(argument: string, digest: string): UnseenKeys {
  return { digest: `${argument} ${digest}` };
}

/** Whether two keys may be one, where either is out of sight. */
export function mayBeSameKey(a: Key, b: Key): boolean {
  return isUnseenKeys(a) || isUnseenKeys(b) ? repeaterOf(a) === repeaterOf(b) : a === b;
}

/** The argument that gives such a key. OpenTofu's `enabled` gives none. */
export function repeaterOf(key: Key): string {
  if (isUnseenKeys(key)) return key.digest.slice(0, key.digest.indexOf(" "));
  return key === undefined ? "enabled" : typeof key === "number" ? "count" : "for_each";
}

export function withLastKey(path: Path, key: Key): Path {
  return path.map((part, at) => (at === path.length - 1 ? { ...part, key } : part));
}
