/**
 * `depends_on` across the border of a new module. An entry may name a variable or an output, and then waits for what
 * gives its value. So each block waits for just what it did, where `depends_on` on the call would hold up all of them.
 */

import type { Catalog } from "../../../catalog/catalog";
import { schemaFor } from "../../../catalog/providers";
import { type Declaration, expanderOf } from "../../../module/declaration";
import type { Module } from "../../../module/module";
import { attributeOf } from "../../../syntax/query";
import type { Read } from "../border";
import { type Carried, everyMemberOf } from "../carried";

export interface Crossing {
  /** With those that cross only to be waited for, which have no uses. */
  readonly values: readonly Carried[];
  /** What each entry of `depends_on` now waits for. */
  readonly awaited: ReadonlyMap<Read, Carried>;
}

/** An entry takes a value that crosses anyway, if that waits for as much. */
export function withOrderings(module: Module, carried: readonly Carried[], entries: readonly Read[]): Crossing {
  const values = [...carried];
  const awaited = new Map<Read, Carried>();
  for (const entry of entries) {
    const own = carrierOf(module, entry);
    const known =
      values.find(({ text }) => text === own.text) ??
      values.find(({ target, key }) => target === entry.target && target.kind !== "module" && key === undefined);
    if (!known) values.push(own);
    awaited.set(entry, known ?? own);
  }
  return { values, awaited };
}

function carrierOf(module: Module, { target, reference }: Read): Carried {
  const hasId = schemaFor(module, target)?.attributes.has("id") === true;
  const isRepeated = expanderOf(target) !== undefined;
  const member = target.kind === "module" ? (isRepeated ? undefined : reference.member) : hasId ? "id" : undefined;
  const text = member === undefined ? target.address : everyMemberOf(target, member);
  return text === target.address
    ? { text, target, member: undefined, key: undefined, isPlural: false, uses: [] }
    : { text, target, member, key: undefined, isPlural: isRepeated, uses: [] };
}

/**
 * A data source that names a resource itself is read only once that exists. Through a variable or an output it is
 * read at once, unless the value is unknown until then.
 */
export function mustKeepWaiting(
  catalog: Catalog,
  { target, member, holders }: Carried,
  reader: Declaration | undefined,
): boolean {
  if (reader?.kind !== "data" || target.kind !== "resource") return false;
  if (catalog.hasTrait(`data.${reader.type}`, "only-computes")) return false;
  const name = holders?.[0] ?? member;
  const isNested = target.block.blocks.some(({ type, labels }) => type === name || labels[0]?.name === name);
  return name === undefined || isNested || attributeOf(target.block, name) !== undefined;
}
