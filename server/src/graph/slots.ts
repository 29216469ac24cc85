/** Where each declaration of a module stands among its nodes. All uses of the module share this. */
import { type Declaration, isValidated } from "../module/declaration";
import type { Module } from "../module/module";
import { byIdentity } from "../text/memo";
import type { NodeKind } from "./graph";

export interface Slots {
  readonly kinds: readonly NodeKind[];
  readonly declarations: readonly Declaration[];
  /** By address. For a call, its end. */
  readonly slotAt: ReadonlyMap<string, number>;
}

/** A call's start stands just before its end, and a variable's validation just after the variable. */
export const slotsOf = byIdentity((module: Module): Slots => {
  const kinds: NodeKind[] = [];
  const declarations: Declaration[] = [];
  const slotAt = new Map<string, number>();
  const add = (kind: NodeKind, declaration: Declaration): void => {
    kinds.push(kind);
    declarations.push(declaration);
  };
  for (const declaration of module.declarations.values()) {
    const { kind, address } = declaration;
    if (kind === "module") add("module-start", declaration);
    slotAt.set(address, kinds.length);
    add(kind === "module" ? "module-end" : kind, declaration);
    if (kind === "variable" && isValidated(declaration)) add("validation", declaration);
  }
  return { kinds, declarations, slotAt };
});
