/** A provider's default tags are part of each resource that takes tags. */
import { bundledCatalog } from "../catalog/catalog";
import { attributeOf } from "../syntax/query";
import { isMapping, isSequence, mapping, NULL, pairsOf, type Value } from "../values/domain/value";
import type { BlockInstance } from "./block-instance";
import type { Comparison } from "./comparison";
import type { Difference } from "./differences";
import { isSameArgument, mayHideProvider } from "./edits";
import { ignoredIn } from "./lifecycle";
import { likenessOf } from "./likeness";

export function providerDifferences(
  comparison: Comparison,
  instance: BlockInstance,
  before: BlockInstance,
): Difference[] {
  const { deployed, planned } = comparison;
  const { node, declaration, schema } = instance;
  const [defaults] = bundledCatalog.rowsFor("provider-default", declaration.type);
  if (!defaults || !schema?.attributes.has(defaults.into) || ignoredIn(declaration, defaults.into).length > 0)
    return [];
  const [earlier, provider] = [deployed.providerOf(before), planned.providerOf(instance)];
  if (provider ? provider.declaration.block.broken : mayHideProvider(node)) return [];
  // OpenTofu's `for_each` gives a provider several instances, which are not told apart.
  const isRepeated = !!provider && !!attributeOf(provider.declaration.block, "for_each");
  const isOtherInstance = isRepeated && !isSameArgument(before.declaration.block, declaration.block, "provider");
  // Default tags often name the environment, so reading them would repeat the whole prediction for each.
  if (earlier && provider && isUneditedProvider(comparison, earlier, provider) && !isOtherInstance) return [];
  const [old, fresh] = [earlier?.written(defaults.written) ?? NULL, provider?.written(defaults.written) ?? NULL];
  const ours = inherited(old, before, instance, defaults.argument);
  const theirs = inherited(fresh, before, instance, defaults.argument);
  const likeness = likenessOf(ours, theirs);
  if (likeness === "same" && (!isOtherInstance || fresh.kind === "null")) return [];
  // The refresh reads an entry that is no default any more as the resource's own, and that may be ignored.
  const losesEntry = isMapping(ours) && isMapping(theirs) && pairsOf(ours).some(([key]) => !theirs.entries.get(key));
  const mayBeIgnored = losesEntry && ignoredIn(declaration, defaults.argument).length > 0;
  const isCertain = likeness === "different" && !isRepeated && !mayBeIgnored;
  return [{ path: [defaults.into], isCertain, forces: "no", before: old, after: fresh, isSecret: true }];
}

/** The same block configures a resource in both versions, and no edit reaches it. */
export function isUneditedProvider(
  { edits, reach }: Comparison,
  earlier: BlockInstance,
  { node }: BlockInstance,
): boolean {
  return earlier.node === edits.inBase(node) && !reach.has(node);
}

/** The default entries that a resource gets: those that it does not write itself in both versions. */
function inherited(written: Value, before: BlockInstance, after: BlockInstance, own: string): Value {
  const [block = NULL] = isSequence(written) ? written.items : [];
  const defaults = isMapping(block) ? (block.entries.get(own) ?? NULL) : written;
  if (defaults.kind === "null" || (isSequence(defaults) && defaults.items.length === 0)) return mapping(new Map());
  if (!isMapping(defaults)) return defaults;
  const maps = [before.written(own), after.written(own)];
  const isOwn = (key: string): boolean =>
    maps.every((map) => isMapping(map) && "value" in (map.entries.get(key) ?? NULL));
  return mapping(new Map(pairsOf(defaults).filter(([key, value]) => value.kind !== "null" && !isOwn(key))));
}
