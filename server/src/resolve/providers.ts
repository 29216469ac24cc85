/** Which `provider` block configures a resource: its module's own, the one that a call passes, or the inherited default. */
import type { Declaration } from "../module/declaration";
import type { Module } from "../module/module";
import { providerNamedBy, providerOf, providerSourceOf } from "../module/providers";
import { perHandle, query, Table } from "../query/query";
import { attributeOf } from "../syntax/query";
import { byIdentity } from "../text/memo";
import type { ModuleUse } from "./module-use";

export interface ProviderConfiguration {
  readonly use: ModuleUse;
  readonly address: string;
}

type ProviderName = ReturnType<typeof providerOf>;

const providerOfCached = byIdentity(providerOf);
export function providersIn(module: Module): Declaration[] {
  return module.declarations.ofKind("provider");
}

const configurationsIn = query((module: Module) => {
  return new Map(providersIn(module).map((each) => [keyIn(module, { localName: each.type, alias: each.name }), each]));
});

/** Eager, since every resource reads one, and an edit to a call or a provider seldom changes it. */
const foundIn = perHandle(
  (use: ModuleUse) =>
    new Table((key: string) => find(use, key), {
      equals: (a, b) => a?.use === b?.use && a?.address === b?.address,
      isEager: true,
    }),
);

/** Nothing where no block configures it, or where a syntax error hides the answer. */
export function providerConfigurationOf(use: ModuleUse, resource: Declaration): ProviderConfiguration | undefined {
  if (resource.block.broken && attributeOf(resource.block, "provider")?.value.kind === "broken") return undefined;
  return foundIn(use).get(keyIn(use.module, providerOfCached(resource)));
}

function keyIn(module: Module, { localName, alias }: ProviderName): string {
  return `${providerSourceOf(module, localName)} ${alias}`;
}

function find(use: ModuleUse, key: string): ProviderConfiguration | undefined {
  const declaration = configurationsIn(use.module).get(key);
  if (declaration?.block.broken) return undefined;
  if (declaration && !(use.caller && isEmpty(declaration))) return { use, address: declaration.address };
  if (!use.caller || use.caller.call.block.broken) return undefined;
  const passed = passedBy(use.caller.call).find(({ inner }) => keyIn(use.module, inner) === key);
  if (passed) return find(use.caller.use, keyIn(use.caller.use.module, passed.outer));
  return key.endsWith(" ") ? find(use.caller.use, key) : undefined;
}

export const passedBy = byIdentity(({ block }: Declaration): { inner: ProviderName; outer: ProviderName }[] => {
  const map = attributeOf(block, "providers")?.value;
  return (map?.kind === "object" ? map.items : []).flatMap(({ key, value }) => {
    const [inner, outer] = [providerNamedBy(key), providerNamedBy(value)];
    return inner && outer ? { inner, outer } : [];
  });
});

/** An empty block in a called module only stands in for the caller's. */
export function isEmpty({ block }: Declaration): boolean {
  return block.blocks.length === 0 && block.attributes.every(({ name }) => name === "alias" || name === "version");
}
