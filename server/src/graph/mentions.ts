/** Who names an address within one module. Whoever asks is not disturbed by edits to other blocks. */
import type { Declaration } from "../module/declaration";
import { declaredIn, indexed } from "../module/indexes";
import type { Module } from "../module/module";
import { referencesOf } from "../resolve/references";
import { byIdentity } from "../text/memo";
import { linksOf } from "./links";

/** In the order of the files. */
export function declarationsNaming(module: Module, address: string): Declaration[] {
  return [...new Set(addressesNaming(module, address))].flatMap((each) => module.declarations.get(each) ?? []);
}

/** The declarations that may draw an edge to an address. */
export const addressesNaming = indexed((file) => {
  const users = new Map<string, string[]>();
  for (const declaration of declaredIn(file)) {
    for (const target of targetsNamedBy(declaration)) {
      const known = users.get(target);
      if (known) known.push(declaration.address);
      else users.set(target, [declaration.address]);
    }
  }
  return users;
});

/** An override is merged first, and may then draw what it does not draw alone. So its references count beside its links. */
const targetsNamedBy = byIdentity((declaration: Declaration): readonly string[] => {
  const targets = new Set<string>();
  for (const { address } of referencesOf(declaration.block)) targets.add(address);
  for (const { target } of linksOf(declaration)) targets.add(target);
  return [...targets];
});
