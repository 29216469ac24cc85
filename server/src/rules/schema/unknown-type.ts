import type { ProviderSchemas, SchemaKind } from "../../catalog/schemas";
import { declarationsNaming } from "../../graph/mentions";
import { say } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import type { Module } from "../../module/module";
import { referencesOf } from "../../resolve/references";
import type { Edit } from "../../text/edit";
import { byIdentity } from "../../text/memo";
import { type Span, spanIn, textOf } from "../../text/span";
import type { BlockRule } from "../rule";
import { isPlural, isTrusted, nameMeantBy, reportsOn, unknownName, versionOf } from "./trust";

/** A template for new modules has a type such as `azurerm_TODO`, which its user is meant to replace. */
const PLACEHOLDER = /_(?:todo|tbd|fixme|x{3,}|(?:change|replace)_?me|placeholder)(?:_|$)/i;

export const unknownType: BlockRule = {
  code: "unknown-type",
  severity: "error",
  summary: say("unknown-type.summary"),
  scope: "block",
  appliesTo: ({ block }, kind) => (kind === "resource" || kind === "data" || kind === "ephemeral") && !block.broken,

  check({ use, declaration }, root) {
    const { module } = use;
    const provider = root.plan.inputs.providers.schemaFor(module, declaration);
    const [span] = declaration.block.labels;
    if (!isTrusted(provider, use) || provider.schema || !span || PLACEHOLDER.test(declaration.type)) return [];
    const { type, address } = declaration;
    const kind = declaration.kind as SchemaKind;
    const what = say(`unknown-type.${kind}`, { type, provider: versionOf(provider).provider });
    const other = kind === "resource" ? "data" : "resource";
    const isOtherKind = provider.schemas.schemaOf(other, type) !== undefined;
    const advice = say(isOtherKind ? `unknown-type.only-${other}` : "unknown-type.look-up");
    const meant = isOtherKind ? undefined : nameMeantBy(type, typesOf(provider.schemas, kind));
    const mismatch = unknownName(span, what, advice, type, meant);
    const isFree =
      meant && !module.declarations.has(address.replace(type, meant)) && declaration.overrides.length === 0;
    const fix =
      isFree && mismatch.fix ? { ...mismatch.fix, edits: () => retyped(module, declaration, span, meant) } : undefined;
    // A data source that finds one thing often gets a twin that lists them all.
    const mayBeNew =
      mismatch.mayBeNew || (kind === "data" && !!meant && (isPlural(type, meant) || isPlural(meant, type)));
    return reportsOn({ ...mismatch, mayBeNew, fix }, provider, use, root);
  },
};

const listsOf = byIdentity((_schemas: ProviderSchemas): Partial<Record<SchemaKind, readonly string[]>> => ({}));

/** Listing them reads the provider's whole text, and a type is unknown at each key while it is typed. */
function typesOf(schemas: ProviderSchemas, kind: SchemaKind): readonly string[] {
  const lists = listsOf(schemas);
  lists[kind] ??= schemas.typesOf(kind);
  return lists[kind];
}

/** The label, and the type in each reference that repeats the slip. */
function retyped(module: Module, { address, type }: Declaration, label: Span, text: string): Edit[] {
  const references = declarationsNaming(module, address).flatMap(({ block }) => referencesOf(block));
  const spans = references.flatMap((reference) => {
    const start = reference.address === address ? reference.start + textOf(reference).indexOf(type) : -1;
    return start < 0 ? [] : spanIn(reference.source, start, start + type.length);
  });
  return [label, ...spans].map((span) => ({ span, text }));
}
