/** What may start a line in a block, and the labels of a header. */

import {
  type BlockSchema,
  bundledProviders,
  providerSchemaOf,
  type SchemaKind,
  schemaOf,
  typesOf,
} from "../../catalog/schemas";
import { say } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import type { Module } from "../../module/module";
import { attributeOf, stringOf } from "../../syntax/query";
import { textOf } from "../../text/span";
import type { Header } from "./context";
import { ITEMS, LABEL_COUNTS } from "./language";
import { RANK, type Suggestion, typeName } from "./suggestion";

export function isSchemaKind(type: string | undefined): type is SchemaKind {
  return type === "resource" || type === "data" || type === "ephemeral";
}

export function itemsIn(blocks: readonly Header[]): Suggestion[] {
  const schema = schemaWithin(blocks);
  const isOfProvider = schema !== undefined && blocks.length > 1;
  const own = isOfProvider ? { blocks: ["dynamic"] } : ITEMS.get(blocks.at(-1)?.type ?? "");
  const rank = schema || blocks[0]?.type === "module" ? RANK.rare : RANK.usual;
  return [
    ...[...(schema?.attributes ?? [])]
      .filter(([name, { required, optional }]) => required || (optional && (name !== "id" || isOfProvider)))
      .map(([name, { type, required, deprecated }]) => ({ ...argument(name, typeName(type), required), deprecated })),
    ...[...(schema?.blocks ?? [])].map(([name, { minItems, deprecated }]) => ({
      ...block(name, 0),
      rank: minItems > 0 ? RANK.required : RANK.usual,
      deprecated,
    })),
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

export function labelsFor({ type, labels }: Header, blocks: readonly Header[]): Suggestion[] {
  const providers = bundledProviders().map(({ name }) => name);
  const choices = (): string[] => {
    if (isSchemaKind(type)) return providers.flatMap((provider) => typesOf(type, provider));
    return type === "provider" ? providers : type === "dynamic" ? [...(schemaWithin(blocks)?.blocks.keys() ?? [])] : [];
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

function schemaWithin(blocks: readonly Header[]): BlockSchema | undefined {
  const [top, ...nested] = blocks[0]?.type === "check" ? blocks.slice(1) : blocks;
  const name = top?.labels[0] ?? "";
  let schema =
    top?.type === "provider" ? providerSchemaOf(name) : isSchemaKind(top?.type) ? schemaOf(top.type, name) : undefined;
  for (const [index, { type, labels }] of nested.entries()) {
    if (type === "dynamic" && index === nested.length - 1) return undefined;
    if (nested[index - 1]?.type !== "dynamic")
      schema = schema?.blocks.get(type === "dynamic" ? (labels[0] ?? "") : type)?.block;
  }
  return schema;
}

function argument(label: string, type: string | undefined, isRequired: boolean): Suggestion {
  const note = !isRequired ? type : type ? say("completion.typed-required", { type }) : say("completion.required");
  return { label, kind: "argument", note, snippet: `${label} = $0`, rank: isRequired ? RANK.required : RANK.usual };
}

function block(label: string, labelCount: number): Suggestion {
  const labels = Array.from({ length: labelCount }, (_, index) => ` "$${index + 1}"`).join("");
  return { label, kind: "block", snippet: `${label}${labels} {\n\t$0\n}`, rank: RANK.usual };
}
