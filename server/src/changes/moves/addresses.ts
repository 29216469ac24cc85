/** Questions about addresses that a `moved` block raises. */
import { type Declaration, repetitionOf } from "../../module/declaration";
import { mayDeclare } from "../../module/module";
import type { ModuleUse } from "../../resolve/module-use";
import { isUnseenKeys, type Key, type Path } from "../address";
import type { AddressPart, Version } from "../change";

/** One end of a move. A whole block has no last key, and stands for all of its instances. */
export interface End {
  readonly path: Path;
  readonly isWhole: boolean;
}

/** Keys that are out of sight count as the same, since a move of the whole block keeps them whatever they are. */
export function isSameKey(a: Key, b: Key): boolean {
  return a === b || (isUnseenKeys(a) && isUnseenKeys(b));
}

export function isSamePart(a: AddressPart | undefined, b: AddressPart | undefined): boolean {
  return a !== undefined && a.name === b?.name && isSameKey(a.key, b.key);
}

export function isUnder({ path, isWhole }: End, inner: Path): boolean {
  return path.every((part, at) =>
    isWhole && at === path.length - 1 ? part.name === inner[at]?.name : isSamePart(part, inner[at]),
  );
}

/** The module that holds each part, as far as the calls are in sight. */
export function usesAlong({ graph }: Version, path: Path): ModuleUse[] {
  const uses = [graph.root];
  for (const { name } of path.slice(0, -1)) {
    const child = uses.at(-1)?.child(name.slice("module.".length));
    if (!child) break;
    uses.push(child);
  }
  return uses;
}

export function declarationAt(version: Version, path: Path): Declaration | undefined {
  return usesAlong(version, path)[path.length - 1]?.module.declarations.get(path.at(-1)?.name ?? "");
}

/** Why a version certainly has nothing there: the text of its module tells, or only the values do. */
export function absenceOf(version: Version, { path, isWhole }: End): "text" | "values" | undefined {
  let byValues = false;
  for (const [at, use] of usesAlong(version, path).entries()) {
    const { name, key } = path[at] as AddressPart;
    const node = version.graph.nodeAt(use, name);
    if (!node) return mayDeclare(use.module, name.slice(name.lastIndexOf(".") + 1)) ? undefined : "text";
    if (isWhole && at === path.length - 1) break;
    const repetition = repetitionOf(node.declaration)?.name;
    if (isUnseenKeys(key) ? !repetition : repetition !== repetitionFor(key)) return "text";
    if (key !== undefined && !isUnseenKeys(key))
      byValues ||= version.plan.instancesOf(node).keys?.includes(key) === false;
  }
  return byValues ? "values" : undefined;
}

export function repetitionFor(key: string | number | undefined): string | undefined {
  return key === undefined ? undefined : typeof key === "number" ? "count" : "for_each";
}
