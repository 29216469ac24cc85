/** The blocks of an inlined module name the configurations that the call passed to them. */
import { say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import { providerSourceOf } from "../../../module/providers";
import { isEmpty, passedBy, providersIn } from "../../../resolve/providers";
import { Refusal, where } from "../../names/refusal";
import type { Draft } from "../draft";
import type { Inlining } from "./inlining";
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
  requirementsOf,
  requirementText,
  spelt,
} from "./providers";

/** `copied` takes the edits of the module's blocks, and `draft` those of the caller. */
export function inlineProviders(
  { project, outer, call, inner }: Inlining,
  blocks: readonly Declaration[],
  copied: Draft,
  draft: Draft,
): void {
  const own = providersIn(inner).find((each) => !isEmpty(each));
  if (own) throw new Refusal(say("inline.own-provider", { call: call.address, place: where(project, own.nameSpan) }));
  configurationsUsedBy(project, [call]);
  const passed = passedBy(call);
  // Providers match by their source, whatever each module calls them.
  const localNameOf = (name: string): string => {
    const source = providerSourceOf(inner, name);
    if (providerSourceOf(outer, name) === source) return name;
    return requirementsOf(outer).find((each) => providerSourceOf(outer, each.name) === source)?.name ?? name;
  };
  const outerNameOf = (name: ProviderName): ProviderName =>
    passed.find((pair) => spelt(pair.inner) === spelt(name))?.outer ?? {
      ...name,
      localName: localNameOf(name.localName),
    };
  const used = configurationsUsedBy(project, blocks).filter((name) => outerNameOf(name).localName === name.localName);
  const names = [...new Set([...used.map(({ localName }) => localName), ...functionProvidersIn(blocks)])];
  checkSameProviders(inner, outer, names);

  const redirected = passed.filter((pair) => !pair.inner.alias && pair.outer.alias);
  for (const block of blocks) {
    renameProviders(copied, block, outerNameOf);
    if (block.kind !== "module") continue;
    // A nested call inherited what the outer call put in the place of a default.
    const inherited = redirected.filter(
      (pair) => !passedBy(block).some((each) => spelt(each.inner) === spelt(pair.inner)),
    );
    passProviders(copied, block.block, new Map(inherited.map((pair) => [spelt(pair.inner), spelt(pair.outer)])));
  }
  const isNeeded = (name: string): boolean =>
    asksFor(inner, name) ||
    functionProvidersIn(blocks).includes(name) ||
    (handedOnBy(blocks).includes(name) && !canHandOn(outer, outerNameOf({ localName: name, alias: "" })));
  const missing = names.filter((name) => isNeeded(name) && !requirementsOf(outer).some((each) => each.name === name));
  addRequirements(draft, outer, new Map(missing.map((name) => [name, requirementText(inner, name, [])])));
}
