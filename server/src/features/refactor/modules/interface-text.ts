/** The `variable` and `output` blocks of an extracted module. */

import { say } from "../../../messages/say";
import type { Module } from "../../../module/module";
import { attributeOf } from "../../../syntax/query";
import { quoted } from "../../../syntax/quoted";
import { isJson, textOf } from "../../../text/span";
import type { Carried } from "../carried";
import type { Terms } from "../constraints";

export interface Described {
  readonly name: string;
  readonly terms: Terms;
  /** As HCL. */
  readonly description: string | undefined;
}

export function variableText({ name, terms, description }: Described): string {
  return blockText("variable", name, description, `type = ${terms.type}`, terms);
}

export function outputText({ name, terms, description }: Described, value: string): string {
  return blockText("output", name, description, `value = ${value}`, terms);
}

/** A variable's own. Others get one only where the module describes everything that it takes and gives. */
export function descriptionOf(
  module: Module,
  { target, member, holders = [], isPlural, uses }: Carried,
): string | undefined {
  const own = target.kind === "variable" ? attributeOf(target.block, "description")?.value : undefined;
  if (own) return isJson(own) ? quoted(JSON.parse(textOf(own)) ?? "") : textOf(own);
  const { address } = target;
  if (uses.length === 0) return quoted(say("extract.description.order", { address }));
  if (!describesAll(module)) return undefined;
  if (member === undefined) return quoted(say("extract.description.whole", { address }));
  const values = { member: [...holders, member].join("."), address };
  return quoted(say(isPlural ? "extract.description.members" : "extract.description.member", values));
}

function describesAll({ declarations }: Module): boolean {
  const all = [...declarations.ofKind("variable"), ...declarations.ofKind("output")];
  return all.length > 0 && all.every(({ block }) => attributeOf(block, "description"));
}

function blockText(type: string, name: string, description: string | undefined, line: string, terms: Terms): string {
  const lines = [
    ...(description === undefined ? [] : [`description = ${description}`]),
    line,
    ...(terms.sensitive ? ["sensitive = true"] : []),
    ...(terms.ephemeral ? ["ephemeral = true"] : []),
  ];
  return `${type} "${name}" {\n${lines.join("\n")}\n}`;
}
