/** An edit that points the provider of a deployed resource elsewhere, such as to another project or account. */
import { bundledCatalog } from "../catalog/catalog";
import { say } from "../messages/say";
import { attributeOf, blocksOf } from "../syntax/query";
import { withinBudget } from "../values/domain/budget";
import { isMapping, NULL, string, type Value } from "../values/domain/value";
import { blocksIn } from "./attributes";
import type { BlockInstance } from "./block-instance";
import { causeAt } from "./chain";
import type { UnseenChange } from "./change";
import type { Comparison } from "./comparison";
import { likenessOf } from "./likeness";
import { isUneditedProvider } from "./provider-defaults";

/** What follows is up to the provider and its refresh, so it is only noted, under the provider's address. */
export function notesOnPlace(comparison: Comparison, instance: BlockInstance, before: BlockInstance): UnseenChange[] {
  const { type } = instance.declaration;
  if (bundledCatalog.rowsFor("place", type).length + bundledCatalog.rowsFor("account", type).length === 0) return [];
  const [earlier, provider] = [comparison.deployed.providerOf(before), comparison.planned.providerOf(instance)];
  if (!earlier || !provider || provider.declaration.block.broken) return [];
  if (isUneditedProvider(comparison, earlier, provider)) return [];
  const ofPlace = otherPlace(instance, earlier, provider);
  const name = ofPlace ?? otherAccount(comparison, instance, earlier, provider);
  if (name === undefined) return [];
  const { address, localAddress } = provider.node;
  const values = { resource: instance.node.localAddress, name, provider: localAddress };
  const [outer = name] = name.split(".");
  const { block } = provider.declaration;
  const span = attributeOf(block, outer) ?? blocksOf(block, outer)[0]?.header;
  const cause = causeAt(provider.node, say(ofPlace ? "unseen.place" : "unseen.account", values), span);
  return [{ ...cause, address, topic: address }];
}

/** The provider's argument that puts the resource in another region, project or subscription. */
function otherPlace(instance: BlockInstance, earlier: BlockInstance, provider: BlockInstance): string | undefined {
  const [row] = bundledCatalog.rowsFor("place", instance.declaration.type);
  if (!row || (row.isKeptInState && !instance.isOtherMajor)) return undefined;
  const inherits = (name: string): boolean =>
    instance.schema?.attributes.has(name) !== false &&
    withinBudget(() => instance.written(name).kind === "null", false);
  return row.arguments.find(
    (name) => mayDiffer(earlier.written(name), provider.written(name)) && (!row.areDefaults || inherits(name)),
  );
}

/**
 * The provider's argument that may lead to another account, cluster or server. People often rework how one
 * configuration signs in, so there only two known texts count.
 */
function otherAccount(
  { edits }: Comparison,
  { declaration }: BlockInstance,
  earlier: BlockInstance,
  provider: BlockInstance,
): string | undefined {
  const isSameBlock = earlier.node === edits.inBase(provider.node);
  const differs = (path: string, part: string | undefined): boolean => {
    const [ours, theirs] = [accountIn(earlier, path, part), accountIn(provider, path, part)];
    return (!isSameBlock || (ours.kind === "string" && theirs.kind === "string")) && mayDiffer(ours, theirs);
  };
  const rows = bundledCatalog.rowsFor("account", declaration.type);
  return rows.flatMap((row) => row.arguments.filter((path) => differs(path, row.part)))[0];
}

function accountIn(provider: BlockInstance, path: string, part: string | undefined): Value {
  const [name = "", inner] = path.split(".");
  // Of a chain of roles, the last one counts.
  const block = blocksIn(provider.written(name)).at(-1) ?? NULL;
  const value = inner !== undefined && isMapping(block) ? (block.entries.get(inner) ?? NULL) : block;
  if (part === undefined || value.kind !== "string") return value;
  const account = new RegExp(part).exec(value.value)?.[1];
  return account === undefined ? NULL : string(account);
}

function mayDiffer(before: Value, after: Value): boolean {
  return withinBudget(() => likenessOf(before, after), "unsure") !== "same";
}
