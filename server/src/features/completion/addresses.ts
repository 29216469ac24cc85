/** The arguments that name providers, attributes or blocks, and take no values. */
import { providerOfType } from "../../catalog/schemas";
import type { Module } from "../../module/module";
import { providerSourceOf } from "../../module/providers";
import type { ModuleUse } from "../../resolve/module-use";
import { providerNamesIn } from "../../resolve/provider-names";
import { isSchemaKind, nestedIn, providerBlockAt } from "../provider-blocks";
import { type InAddress, KEY } from "./context";
import { languageItemsIn } from "./language";
import { ownDeclarationOf } from "./scope";
import { calledFrom, type Site } from "./site";
import { continuing, EMPTY_LIST, keyword, RANK, type Suggestion } from "./suggestion";

export function addressesFor(context: InAddress, site: Site): Suggestion[] {
  const { argument, blocks, chain, slot } = context;
  const { module } = site.use;
  if (argument === "ignore_changes") return slot.length === 0 ? [keyword("all"), EMPTY_LIST] : ignorable(context, site);
  if (argument === "to") return slot.length === 0 ? targetsAfter(chain, site.use) : [];
  if (argument === "provider") {
    const own = blocks.at(-1);
    return continuing(chain, providersOf(module, isSchemaKind(own?.type) ? providerOfType(own.labels[0] ?? "") : ""));
  }
  if (context.isKey) return continuing(chain, providersOf(calledFrom(site, blocks) ?? module, ""));
  return slot.length === 0 ? [] : continuing(chain, providersOf(module, ""));
}

/** What a `moved` or an `import` block can lead to. After a call, that is what its module declares. */
export function targetsAfter(chain: readonly string[], use: ModuleUse): Suggestion[] {
  const [first, name, ...rest] = chain;
  if (first === "module" && name !== undefined) {
    const child = use.child(name);
    return child ? targetsAfter(rest.slice(rest[0] === KEY ? 1 : 0), child) : [];
  }
  const addresses = (["resource", "module"] as const).flatMap((kind) => use.module.declarations.addressesOfKind(kind));
  return continuing(
    chain,
    addresses.map((label) => ({ label, kind: "reference", rank: RANK.usual })),
  );
}

function providersOf(module: Module, wanted: string): Suggestion[] {
  return providerNamesIn(module).map(({ name }) => {
    const source = providerSourceOf(module, name.split(".")[0] ?? "");
    const rank = source === providerSourceOf(module, wanted) ? RANK.fits : RANK.usual;
    return { label: name, kind: "reference", note: source, rank };
  });
}

/** What can be set, with what is set first. */
function ignorable(context: InAddress, { root, use }: Site): Suggestion[] {
  const { blocks, chain, slot } = context;
  if (slot.some(({ into }) => into !== "item")) return [];
  const block = chain
    .filter((step) => step !== KEY)
    .reduce((outer, name) => outer && nestedIn(outer, name), providerBlockAt(blocks.slice(0, 1), root, use.module));
  const own = chain.length === 0 ? ownDeclarationOf(context, use.module)?.block : undefined;
  const written = [...(own?.attributes ?? []).map(({ name }) => name), ...(own?.blocks ?? []).map(({ type }) => type)];
  const settable = [...(block?.schema.attributes ?? [])].flatMap(([name, { required, optional }]) =>
    required || (optional && (name !== "id" || chain.length > 0)) ? name : [],
  );
  const meta = languageItemsIn(blocks.slice(0, 1));
  const isOfProvider = (name: string): boolean => !meta.arguments.has(name) && !meta.nested.has(name);
  const names = block ? [...settable, ...block.schema.blocks.keys()] : written.filter(isOfProvider);
  return [...new Set(names)].map((label) => ({
    label,
    kind: "attribute",
    rank: written.includes(label) ? RANK.fits : RANK.usual,
  }));
}
