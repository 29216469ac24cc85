/** What was out of sight, so that "No findings" is not taken for more than it says. */

import { posix } from "node:path";
import { providerOfType } from "../catalog/schemas";
import { listed } from "../messages/listed";
import { type Message, say } from "../messages/say";
import { indexedBy } from "../module/indexes";
import type { Module } from "../module/module";
import { providerOf, providerSourceOf } from "../module/providers";
import { gathered } from "../query/gathered";
import { Memo } from "../query/memo";
import { AS_DATA, query, Table } from "../query/query";
import { localDirOfCall, sourceOf } from "../resolve/module-tree";
import type { ModuleUse } from "../resolve/module-use";
import { attributeOf } from "../syntax/query";
import { concatenated, groupedBy } from "../text/groups";
import type { Place } from "../text/lines";
import { textOf } from "../text/span";
import { type ChangeSummary, changeSummaryOf } from "./change-summary";
import { isDownloaded } from "./discovery";
import type { LoadedRoot } from "./root";

export interface UnseenCall {
  readonly address: string;
  readonly source: string;
  readonly reason: "not-downloaded" | "not-found" | "computed-source";
  readonly place: Place;
}

export interface UnseenProvider {
  readonly source: string;
  /** `other-major` where the bundled schema is of another major version than the root uses. */
  readonly reason: "no-schema" | "other-major";
  /** Its resources and data sources. */
  readonly blocks: number;
}

export interface Coverage {
  readonly moduleCalls: number;
  readonly unseenCalls: readonly UnseenCall[];
  readonly unseenProviders: readonly UnseenProvider[];
  /** The folders that Terragrunt runs. */
  readonly terragruntDirs: readonly string[];
  /** With a base, one for each root in which something changes. */
  readonly changed: readonly ChangeSummary[];
}

/** For each resource and data source, its provider's local name and the prefix of its type. */
const providersUsedIn = indexedBy(
  ({ kind }) => (kind === "resource" || kind === "data" ? "all" : undefined),
  (declaration) => `${providerOf(declaration).localName} ${providerOfType(declaration.type)}`,
);

const providerCountsIn = query((module: Module) =>
  [...groupedBy(providersUsedIn(module, "all"), String)].map(([key, { length }]) => [key.split(" "), length] as const),
);

/** Of one module, as one root uses it. Each call is kept apart, since an edit moves only those of its own file. */
export function coverageQuery(root: LoadedRoot, usesOf: () => readonly ModuleUse[]): Memo<Coverage> {
  const calls = new Table((address: string) => unseenCallAt(root, usesOf(), address), AS_DATA);
  const addressesOf = (): readonly string[] => usesOf()[0]?.module.declarations.addressesOfKind("module") ?? [];
  const unseenCalls = gathered(addressesOf, (address) => [calls.get(address)].filter((call) => call !== undefined));
  return new Memo((): Coverage => {
    const { module, caller } = usesOf()[0] as ModuleUse;
    return {
      moduleCalls: addressesOf().length,
      unseenCalls: unseenCalls.get(),
      unseenProviders: unseenProvidersIn(root, module),
      terragruntDirs: module.isRunByTerragrunt
        ? [isDownloaded(root.scope.files, module.dir) ? root.dir : module.dir]
        : [],
      changed: caller ? [] : changeSummaryOf(root),
    };
  });
}

function unseenCallAt({ scope }: LoadedRoot, uses: readonly ModuleUse[], address: string): UnseenCall | undefined {
  const call = uses[0]?.module.declarations.get(address);
  if (!call || call.block.broken || uses.every((use) => use.child(call.name))) return undefined;
  const [source, written] = [sourceOf(call), attributeOf(call.block, "source")?.value];
  const reason = source === undefined ? "computed-source" : localDirOfCall(call) ? "not-found" : "not-downloaded";
  const shown = withoutCredentials(source ?? (written ? textOf(written) : ""));
  return { address, source: shown, reason, place: scope.placeOf(call.block.header) };
}

function unseenProvidersIn({ inputs }: LoadedRoot, module: Module): UnseenProvider[] {
  const providers = providerCountsIn(module).flatMap(([[localName = "", name = ""], blocks]): UnseenProvider[] => {
    const source = providerSourceOf(module, localName);
    const known = inputs.providers.serving(source, name);
    return known && !known.isOtherMajor ? [] : [{ source, reason: known ? "other-major" : "no-schema", blocks }];
  });
  return summed(providers);
}

/** Of one module under several roots: what any of them could not see. */
export function worstOf(views: readonly Coverage[]): Coverage {
  const distinct = <Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] => [
    ...new Map(items.map((item) => [keyOf(item), item])).values(),
  ];
  return {
    moduleCalls: views[0]?.moduleCalls ?? 0,
    unseenCalls: distinct(
      views.flatMap(({ unseenCalls }) => unseenCalls),
      ({ address }) => address,
    ),
    unseenProviders: distinct(
      views.flatMap(({ unseenProviders }) => unseenProviders),
      ({ source }) => source,
    ),
    terragruntDirs: views[0]?.terragruntDirs ?? [],
    changed: views.flatMap(({ changed }) => changed),
  };
}

/** Of several modules. */
export function totalOf(parts: readonly Coverage[]): Coverage {
  return {
    moduleCalls: parts.reduce((sum, { moduleCalls }) => sum + moduleCalls, 0),
    unseenCalls: concatenated(parts.map(({ unseenCalls }) => unseenCalls)),
    unseenProviders: summed(parts.flatMap(({ unseenProviders }) => unseenProviders)),
    terragruntDirs: parts.flatMap(({ terragruntDirs }) => terragruntDirs),
    changed: parts.flatMap(({ changed }) => changed),
  };
}

/** One list item for each kind of thing that was out of sight, with what to do about it. */
export function gapsIn({ moduleCalls, unseenCalls, unseenProviders, terragruntDirs }: Coverage): Message[] {
  const gaps = (["not-downloaded", "not-found", "computed-source"] as const).flatMap((reason) => {
    const count = unseenCalls.filter((call) => call.reason === reason).length;
    return count > 0 ? [say(`coverage.${reason}`, { count, total: moduleCalls })] : [];
  });
  const providers = unseenProviders.map(({ source, reason }) => {
    const provider = posix.basename(source);
    return reason === "other-major" ? say("coverage.other-major", { provider }) : provider;
  });
  if (providers.length > 0) gaps.push(say("coverage.no-schema", { providers: listed([...new Set(providers)]) }));
  if (terragruntDirs.length > 0) gaps.push(say("coverage.terragrunt", { count: terragruntDirs.length }));
  return gaps;
}

/** The most used first. */
function summed(providers: readonly UnseenProvider[]): UnseenProvider[] {
  return [...groupedBy(providers, ({ source, reason }) => `${source} ${reason}`).values()]
    .map((alike) => ({ ...(alike[0] as UnseenProvider), blocks: alike.reduce((sum, { blocks }) => sum + blocks, 0) }))
    .sort((a, b) => b.blocks - a.blocks || a.source.localeCompare(b.source));
}

/** A source may hold a token or an SSH key, and the output goes into CI logs. */
function withoutCredentials(source: string): string {
  return source.replace(/(?<=:\/\/)[^/@]*@/, "").replace(/(?<=[?&](?!ref=|depth=)\w+=)[^&]*/g, "…");
}
