/** A move to another type. A provider translates the state in a way of its own, which only a `type-move` row tells. */
import { bundledCatalog } from "../catalog/catalog";
import { isMapping, mapping, NULL, pairsOf } from "../values/domain/value";
import { configured } from "./attributes";
import type { BlockInstance } from "./block-instance";
import { type Difference, differencesIn } from "./differences";
import { ignoredIn } from "./lifecycle";

export function replacingAfterMove(before: BlockInstance, instance: BlockInstance): Difference[] {
  return bundledCatalog
    .rowsFor("type-move", instance.declaration.type)
    .filter(({ from }) => from === before.declaration.type)
    .flatMap(({ maps }) => Object.entries(maps))
    .flatMap(([oldName, name]) => {
      const attribute = before.schema?.attributes.get(oldName);
      if (!attribute || ignoredIn(instance.declaration, name).length > 0) return [];
      const old = configured(before, attribute, [oldName], before.written(oldName));
      if (!isMapping(old) && old.kind !== "null") return [];
      const translated = isMapping(old) ? mapping(new Map(pairsOf(old))) : NULL;
      return differencesIn({ instance, chosen: () => NULL }, name, translated, instance.written(name));
    })
    .filter(({ forces, isCertain }) => forces === "yes" && isCertain);
}
