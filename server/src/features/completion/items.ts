/** What may start a line in a block, and the labels of a header. */

import { bundledProviderAt, bundledProviderFor, schemaFor } from "../../catalog/providers";
import {
  type BlockSchema,
  bundledProviders,
  providerOfType,
  providerSchemaOf,
  type SchemaKind,
  schemaOf,
  typesOf,
} from "../../catalog/schemas";
import { say } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import type { Module } from "../../module/module";
import { providerSourceOf } from "../../module/providers";
import { attributeOf, stringOf } from "../../syntax/query";
import { textOf } from "../../text/span";
import { replacesOnEdit } from "../replacement-hover";
import type { Header } from "./context";
import { ITEMS, LABEL_COUNTS } from "./language";
import { RANK, type Suggestion, typeName } from "./suggestion";

function isSchemaKind(type: string | undefined): type is SchemaKind {
  return type === "resource" || type === "data" || type === "ephemeral";
}

export function itemsIn(blocks: readonly Header[], module: Module | undefined): Suggestion[] {
  const schema = schemaWithin(blocks, module);
  const isOfProvider = schema !== undefined && blocks.length > 1;
  const own = isOfProvider ? { blocks: ["dynamic"] } : ITEMS.get(blocks.at(-1)?.type ?? "");
  const rank = schema || blocks[0]?.type === "module" ? RANK.rare : RANK.usual;
  const withEffect = (each: Suggestion): Suggestion => {
    const [top, ...nested] = blocks;
    const path = nested.flatMap(({ type, labels }, index) =>
      nested[index - 1]?.type === "dynamic" ? [] : type === "dynamic" ? labels.slice(0, 1) : type,
    );
    const answer = top?.type === "resource" ? replacesOnEdit(top.labels[0] ?? "", [...path, each.label]) : "no";
    if (answer === "no") return each;
    return { ...each, note: [say(`completion.replaces.${answer}`), each.note].filter(Boolean).join(", ") };
  };
  const ofProvider = [
    ...[...(schema?.attributes ?? [])]
      .filter(([name, { required, optional }]) => required || (optional && (name !== "id" || isOfProvider)))
      .map(([name, { type, required, deprecated }]) => ({ ...argument(name, typeName(type), required), deprecated })),
    ...[...(schema?.blocks ?? [])].map(([name, { minItems, deprecated }]) => ({
      ...block(name, 0),
      rank: minItems > 0 ? RANK.required : RANK.usual,
      deprecated,
    })),
  ];
  return [
    ...ofProvider.map((each) => withEffect(each.deprecated ? { ...each, rank: RANK.rare } : each)),
    ...(own?.arguments ?? []).map((name) => ({ ...argument(name, undefined, false), rank })),
    ...(own?.blocks ?? []).map((name) => ({ ...block(name, LABEL_COUNTS.get(name) ?? 0), rank })),
  ];
}

/** The variables of a module, as the arguments of a call or the lines of a variable file. */
export function inputsTo(module: Module | undefined): Suggestion[] {
  return [...(module?.declarations.values() ?? [])]
    .filter(({ kind }) => kind === "variable")
    .map((variable) => ({
      ...argument(variable.name, typeWrittenFor(variable), !attributeOf(variable.block, "default")),
      description: descriptionOf(variable),
    }));
}

export function labelsFor(
  { type, labels }: Header,
  blocks: readonly Header[],
  module: Module | undefined,
): Suggestion[] {
  const providers = bundledProviders()
    .map(({ name }) => name)
    .filter((name) => bundledProviderFor(sourceIn(module, name), name));
  const choices = (): string[] => {
    if (isSchemaKind(type)) return providers.flatMap((provider) => typesOf(type, provider));
    return type === "provider"
      ? providers
      : type === "dynamic"
        ? [...(schemaWithin(blocks, module)?.blocks.keys() ?? [])]
        : [];
  };
  return labels.length > 0 ? [] : choices().map((label) => ({ label, kind: "type", rank: RANK.usual }));
}

export function descriptionOf({ kind, block }: Declaration): string | undefined {
  return kind === "variable" || kind === "output" ? stringOf(attributeOf(block, "description")?.value) : undefined;
}

export function typeWrittenFor({ block }: Declaration): string | undefined {
  const type = attributeOf(block, "type")?.value;
  return type && textOf(type).replace(/\(\s*[{[][\s\S]*[}\]]\s*\)/, "");
}

function schemaWithin(blocks: readonly Header[], module: Module | undefined): BlockSchema | undefined {
  const [top, ...nested] = blocks[0]?.type === "check" ? blocks.slice(1) : blocks;
  let schema = top && schemaOfTopBlock(top, module);
  for (const [index, { type, labels }] of nested.entries()) {
    if (type === "dynamic" && index === nested.length - 1) return undefined;
    if (nested[index - 1]?.type !== "dynamic")
      schema = schema?.blocks.get(type === "dynamic" ? (labels[0] ?? "") : type)?.block;
  }
  return schema;
}

function schemaOfTopBlock({ type: kind, labels }: Header, module: Module | undefined): BlockSchema | undefined {
  const [type = ""] = labels;
  if (kind === "provider") {
    const provider = bundledProviderAt(sourceIn(module, type));
    return provider && providerSchemaOf(provider.name);
  }
  if (!isSchemaKind(kind)) return undefined;
  const declaration = module?.declarations.get((kind === "resource" ? labels : [kind, ...labels]).join("."));
  if (module && declaration) return schemaFor(module, declaration);
  // A half-typed block may not be a declaration yet.
  return bundledProviderFor(sourceIn(module, providerOfType(type)), type) && schemaOf(kind, type);
}

function sourceIn(module: Module | undefined, localName: string): string {
  return module ? providerSourceOf(module, localName) : `hashicorp/${localName}`;
}

function argument(label: string, type: string | undefined, isRequired: boolean): Suggestion {
  const note = !isRequired ? type : type ? say("completion.typed-required", { type }) : say("completion.required");
  return { label, kind: "argument", note, snippet: `${label} = $0`, rank: isRequired ? RANK.required : RANK.usual };
}

function block(label: string, labelCount: number): Suggestion {
  const labels = Array.from({ length: labelCount }, (_, index) => ` "$${index + 1}"`).join("");
  return { label, kind: "block", snippet: `${label}${labels} {\n\t$0\n}`, rank: RANK.usual };
}
