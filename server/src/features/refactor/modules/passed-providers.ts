/** Gives an extracted module the provider configurations that its blocks used before. */

import { appendListItem } from "../../../edits/insert";
import { freeName } from "../../../edits/names";
import { say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import type { Module } from "../../../module/module";
import { requirementsOf } from "../../../module/providers";
import { passedBy, providersIn } from "../../../resolve/providers";
import { attributeOf, stringOf } from "../../../syntax/query";
import { textOf } from "../../../text/span";
import { Refusal } from "../../names/refusal";
import type { Extraction } from "./ports";
import {
  addRequirements,
  asksFor,
  canHandOn,
  checkSameProviders,
  configurationsUsedBy,
  functionProvidersIn,
  handedOnBy,
  type ProviderName,
  passProviders,
  renameProviders,
  requirementText,
  spelt,
} from "./providers";

/** For a new module: its `terraform` block, and the pairs of the call's `providers`, which aliases and nested `providers` call for. */
export function providersOfNew({ project, border }: Extraction): { settings: string[]; pairs: Map<string, string> } {
  const { module, moving } = border;
  const used = configurationsUsedBy(project, moving);
  const entries = localNamesOf(used, moving).map(
    (name) => `${name} = ${requirementText(module, name, aliasesOf(used, name))}`,
  );
  const version = module.settings.flatMap((block) => attributeOf(block, "required_version") ?? []).at(-1);
  const parts = [
    ...(version ? [`required_version = ${textOf(version.value)}`] : []),
    ...(entries.length > 0 ? [`required_providers {\n${entries.join("\n")}\n}`] : []),
  ];
  const needsMap = used.some(({ alias }) => alias) || handedOnBy(moving).length > 0;
  const passed = needsMap
    ? used
        .filter((name) => canHandOn(module, name))
        .map(spelt)
        .sort()
    : [];
  return {
    settings: parts.length > 0 ? [`terraform {\n${parts.join("\n\n")}\n}`] : [],
    pairs: new Map(passed.map((name) => [name, name])),
  };
}

/** An existing module may know a configuration by another name, and that name may stand for another configuration. */
export function joinProviders({ project, draft, border }: Extraction, call: Declaration, inner: Module): void {
  const { module, moving } = border;
  const used = configurationsUsedBy(project, moving);
  checkSameProviders(module, inner, localNamesOf(used, moving));
  const passed = passedBy(call);
  const isTaken = (name: ProviderName): boolean =>
    passed.some((pair) => spelt(pair.inner) === spelt(name)) || inner.declarations.has(`provider.${spelt(name)}`);
  const isRedirected = passed.some((pair) => !pair.inner.alias && spelt(pair.inner) !== spelt(pair.outer));
  const nested = moving.find(({ kind }) => kind === "module");
  if (nested && (isRedirected || providersIn(inner).some(({ name }) => name === "")))
    throw new Refusal(say("extract.other-default-provider", { address: nested.address, call: call.address }));

  const added = new Map<string, ProviderName>();
  const innerNameOf = (outer: ProviderName): ProviderName => {
    const known = passed.find((pair) => spelt(pair.outer) === spelt(outer))?.inner;
    if (known) return known;
    if (!outer.alias && !isTaken(outer)) {
      if (handedOnBy(moving).includes(outer.localName)) added.set(spelt(outer), outer);
      return outer;
    }
    if (!canHandOn(module, outer))
      throw new Refusal(say("extract.inherited-provider", { call: call.address, name: outer.localName }));
    const alias = freeName(outer.alias || "caller", (each) => isTaken({ ...outer, alias: each }));
    added.set(spelt(outer), { ...outer, alias });
    return { ...outer, alias };
  };
  for (const declaration of moving) renameProviders(draft, declaration, innerNameOf);
  passProviders(draft, call.block, new Map([...added].map(([outer, name]) => [spelt(name), outer])));

  const missing = new Map<string, string>();
  for (const name of localNamesOf(used, moving)) {
    const aliases = aliasesOf([...added.values()], name);
    const written = requirementsOf(inner).find((each) => each.name === name)?.value;
    const list =
      written?.kind === "object" && written.items.find(({ key }) => stringOf(key) === "configuration_aliases")?.value;
    const isNeeded =
      aliases.length + requirementsOf(inner).length > 0 ||
      asksFor(module, name) ||
      added.has(name) ||
      functionProvidersIn(moving).includes(name);
    if (!written && isNeeded) missing.set(name, requirementText(module, name, aliases));
    if (!written || aliases.length === 0) continue;
    if (list && list.kind === "tuple") draft.edit(appendListItem(list, aliases.join(", ")));
    else draft.edit([{ span: written, text: requirementText(inner, name, aliases) }]);
  }
  addRequirements(draft, inner, missing);
}

function localNamesOf(used: readonly ProviderName[], moving: readonly Declaration[]): string[] {
  return [...new Set([...used.map(({ localName }) => localName), ...functionProvidersIn(moving)])].sort();
}

function aliasesOf(used: readonly ProviderName[], name: string): string[] {
  return used.filter(({ localName, alias }) => localName === name && alias).map(spelt);
}
