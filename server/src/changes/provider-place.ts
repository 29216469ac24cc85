/** An edit that points the provider of a deployed resource elsewhere, such as to another project. */
import { bundledCatalog } from "../catalog/catalog";
import { say } from "../messages/say";
import { attributeOf } from "../syntax/query";
import { withinBudget } from "../values/domain/budget";
import type { BlockInstance } from "./block-instance";
import { causeAt } from "./chain";
import type { UnseenChange } from "./change";
import type { Comparison } from "./comparison";
import { likenessOf } from "./likeness";
import { isUneditedProvider } from "./provider-defaults";

/** What follows is up to the provider and its refresh, so it is only noted, under the provider's address. */
export function notesOnPlace(comparison: Comparison, instance: BlockInstance, before: BlockInstance): UnseenChange[] {
  const [row] = bundledCatalog.rowsFor("place", instance.declaration.type);
  if (!row || (row.isKeptInState && !instance.isOtherMajor)) return [];
  const [earlier, provider] = [comparison.deployed.providerOf(before), comparison.planned.providerOf(instance)];
  if (!earlier || !provider || provider.declaration.block.broken) return [];
  if (isUneditedProvider(comparison, earlier, provider)) return [];
  const differs = (name: string): boolean =>
    withinBudget(() => likenessOf(earlier.written(name), provider.written(name)), "unsure") !== "same";
  const inherits = (name: string): boolean =>
    instance.schema?.attributes.has(name) !== false &&
    withinBudget(() => instance.written(name).kind === "null", false);
  const name = row.arguments.find((each) => differs(each) && (!row.areDefaults || inherits(each)));
  if (name === undefined) return [];
  const { address, localAddress } = provider.node;
  const message = say("unseen.place", { resource: instance.node.localAddress, name, provider: localAddress });
  const cause = causeAt(provider.node, message, attributeOf(provider.declaration.block, name));
  return [{ ...cause, address, topic: address }];
}
