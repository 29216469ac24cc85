/** Blocks that join an existing module no longer need its variables and outputs to reach the blocks in it. */
import { textWith } from "../../../edits/expressions";
import { cutItems } from "../../../edits/remove";
import { say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import type { Module } from "../../../module/module";
import { inputsOf } from "../../../resolve/inputs";
import { referencesOf } from "../../../resolve/references";
import type { Attribute } from "../../../syntax/ast";
import { attributeOf } from "../../../syntax/query";
import { textOf } from "../../../text/span";
import { Refusal, where } from "../../names/refusal";
import { checkEditable, type Read, readsIn } from "../border";
import { valueForAnyInput } from "../constraints";
import { argumentAsVariable } from "./conversion";
import { fitted, isPath } from "./fitting";
import type { Extraction } from "./ports";
import { lastToFinish } from "./waiting";

/** Rewrites the reads that can now be direct, and gives them. Any other goes on through the call, which Terraform allows. */
export function reunite(extraction: Extraction, call: Declaration, inner: Module): Set<Read> {
  const { project, border } = extraction;
  const fixed = border.outward.find(({ reader, reference }) => reader === call && reference.entry);
  if (fixed) throw new Refusal(say("extract.call-waits", { call: call.address, address: fixed.target.address }));
  const innerReads = readsIn(inner);
  const dissolved = inputsOf(call.block).filter((input) => dissolve(extraction, inner, innerReads, input));
  extraction.draft.edit(cutItems(dissolved));
  const direct = border.inward
    .filter(({ target }) => target === call)
    .filter((read) => {
      const { reference } = read;
      const output = inner.declarations.get(`output.${reference.member}`);
      if (reference.entry && !output) {
        const entries = lastToFinish(inner, innerReads).map(({ address }) => address);
        extraction.draft.edit([{ span: reference.entry, text: entries.join(", ") }]);
        return entries.length > 0;
      }
      if (!output)
        throw new Refusal(say("extract.reads-whole-call", { call: call.address, place: where(project, reference) }));
      const value = attributeOf(output.block, "value")?.value;
      const isBare =
        output.block.blocks.length === 0 &&
        output.block.attributes.every(({ name }) => name === "value" || name === "description");
      const readsDissolved = referencesOf(output.block).some(({ address }) =>
        dissolved.some(({ name }) => address === `var.${name}`),
      );
      if (
        reference.entry ||
        !value ||
        !isBare ||
        readsDissolved ||
        output.overrides.length > 0 ||
        !isPath(textOf(value))
      )
        return false;
      extraction.draft.edit(fitted(reference, textOf(value), reference.steps[0]));
      return true;
    });
  return new Set([...direct, ...border.outward.filter(({ reference }) => dissolved.includes(reference.attribute))]);
}

/** `subnet_id = aws_subnet.a.id`, where that subnet joins the module. */
function dissolve(extraction: Extraction, inner: Module, innerReads: readonly Read[], input: Attribute): boolean {
  const { project, draft, border, addresses } = extraction;
  const variable = inner.declarations.get(`var.${input.name}`);
  const [read] = border.outward.filter(({ reference }) => reference.attribute === input);
  const isOnlyRead = read && referencesOf(read.block).filter(({ attribute }) => attribute === input).length === 1;
  if (!variable || !isOnlyRead || variable.block.blocks.length > 0 || variable.overrides.length > 0) return false;
  const uses = innerReads.filter(({ target }) => target === variable);
  const address = addresses.get(read.target) ?? read.target.address;
  const text = textWith(input.value, [{ span: read.reference, text: address }]);
  const given = valueForAnyInput(project, border.module, textOf(input.value));
  if (!isPath(text) || argumentAsVariable(inner, variable, { text, values: [given] }, innerReads).text !== text)
    return false;
  if (project.testFilesOf(inner.dir).length > 0 || uses.some(({ reader }) => reader?.kind === "variable")) return false;
  for (const { reference } of uses) {
    checkEditable(project, reference);
    draft.edit(reference.entry ? [{ span: reference.entry, text: address }] : fitted(reference, text));
  }
  draft.take([variable.block]);
  return true;
}
