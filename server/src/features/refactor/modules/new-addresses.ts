/** The addresses that declarations take in the module that they join. */
import { freeName } from "../../../edits/names";
import type { Declaration } from "../../../module/declaration";
import type { Edit } from "../../../text/edit";

function withName({ address, name }: Declaration, newName: string): string {
  return address.slice(0, -name.length) + newName;
}

/** Each takes the first of its wishes that is free, or else the last with a number. Those that keep their name choose first. */
export function newAddresses(
  declarations: readonly Declaration[],
  wishesOf: (declaration: Declaration) => readonly string[],
  isTaken: (address: string, declaration: Declaration) => boolean,
): Map<Declaration, string> {
  const given = new Map<Declaration, string>();
  const used = new Set<string>();
  const keeps = (each: Declaration): number => Number(wishesOf(each)[0] === each.name && !isTaken(each.address, each));
  for (const declaration of declarations.toSorted((a, b) => keeps(b) - keeps(a))) {
    const isUsed = (name: string): boolean =>
      used.has(withName(declaration, name)) || isTaken(withName(declaration, name), declaration);
    const wishes = wishesOf(declaration);
    const name = wishes.find((each) => !isUsed(each)) ?? freeName(wishes.at(-1) ?? declaration.name, isUsed);
    used.add(withName(declaration, name));
    given.set(declaration, withName(declaration, name));
  }
  return given;
}

export function relabelling(addresses: ReadonlyMap<Declaration, string>): Edit[] {
  return [...addresses]
    .filter(([{ address }, given]) => address !== given)
    .map(([{ nameSpan }, given]) => ({ span: nameSpan, text: given.slice(given.lastIndexOf(".") + 1) }));
}
