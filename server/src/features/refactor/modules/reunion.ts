/** Blocks that join an existing module no longer need its variables and outputs to reach the blocks in it. */
import { commentTextIn, withComments } from "../../../edits/comments";
import { textWith } from "../../../edits/expressions";
import { addDependsOn } from "../../../edits/insert";
import { cutItems } from "../../../edits/remove";
import { say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import type { Module } from "../../../module/module";
import { inputsOf } from "../../../resolve/inputs";
import { referencesOf } from "../../../resolve/references";
import type { Attribute } from "../../../syntax/ast";
import { attributeOf } from "../../../syntax/query";
import { spanIn, textOf } from "../../../text/span";
import { Refusal, where } from "../../names/refusal";
import { stretchesOf } from "../block-text";
import { checkEditable, type Read, readsIn } from "../border";
import { valueForAnyInput } from "../constraints";
import { itemOf } from "../draft";
import { Readers } from "../tolerance";
import { argumentAsVariable } from "./conversion";
import { fitted, isPath } from "./fitting";
import type { Extraction } from "./ports";
import { firstToStart, lastToFinish, withEntries } from "./waiting";

/** Rewrites the reads that can now be direct, and gives them. Any other goes on through the call, which Terraform allows. */
export function reunite(extraction: Extraction, call: Declaration, inner: Module): Set<Read> {
  const { draft, border, addresses } = extraction;
  const innerReads = readsIn(inner);
  const dissolved = inputsOf(call.block).filter((input) => dissolve(extraction, inner, innerReads, input));
  draft.edit(cutItems(dissolved));
  const entries = border.outward.filter(({ reader, reference }) => reader === call && reference.entry);
  // The blocks of the module waited for what now joins them, and go on doing so.
  const awaited = entries.map(({ target }) => addresses.get(target) ?? target.address);
  if (entries.length > 0)
    draft.edit(withEntries(call.block, new Map(entries.map(({ reference }) => [reference.entry, []])), []));
  for (const { block } of awaited.length > 0 ? firstToStart(inner, innerReads) : []) {
    checkEditable(extraction.project, block);
    draft.edit(addDependsOn(block, awaited));
  }
  return new Set([
    ...entries,
    ...border.inward.filter((read) => read.target === call && readDirectly(extraction, inner, read, dissolved)),
    ...border.outward.filter(({ reference }) => dissolved.includes(reference.attribute)),
  ]);
}

/** `module.app.subnet_id`, in a block that joins that module. */
function readDirectly(
  { project, draft }: Extraction,
  inner: Module,
  { reference, target }: Read,
  dissolved: readonly Attribute[],
): boolean {
  const output = inner.declarations.get(`output.${reference.member}`);
  if (!output) {
    const entries = lastToFinish(inner, readsIn(inner)).map(({ address }) => address);
    if (!reference.entry || entries.length === 0)
      throw new Refusal(say("extract.reads-whole-call", { call: target.address, place: where(project, reference) }));
    draft.edit([{ span: reference.entry, text: entries.join(", ") }]);
    return true;
  }
  const { block, overrides } = output;
  const value = attributeOf(block, "value")?.value;
  const isBare =
    block.blocks.length + overrides.length === 0 &&
    block.attributes.every(({ name }) => name === "value" || name === "description");
  const readsDissolved = referencesOf(block).some(({ address }) =>
    dissolved.some(({ name }) => address === `var.${name}`),
  );
  if (reference.entry || !value || !isBare || readsDissolved || !isPath(textOf(value))) return false;
  draft.edit(fitted(reference, textOf(value), reference.steps[0]));
  return true;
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
  if (
    !isPath(text) ||
    argumentAsVariable(new Readers(project, inner, innerReads), variable, { text, values: [given] }).text !== text
  )
    return false;
  if (project.testFilesOf(inner.dir).length > 0 || uses.some(({ reader }) => reader?.kind === "variable")) return false;
  for (const { reference } of uses) {
    checkEditable(project, reference);
    draft.edit(reference.entry ? [{ span: reference.entry, text: address }] : fitted(reference, text));
  }
  draft.take([variable.block]);
  keepComments(extraction, variable, input, read.target);
  return true;
}

/** The comments of a variable and of its argument go above what is now read in their place. */
function keepComments(
  { project, draft }: Extraction,
  { block }: Declaration,
  input: Attribute,
  heir: Declaration,
): void {
  const file = project.file(block.source.path);
  const text = [...(file ? stretchesOf(file, [block]) : []), withComments(input)].map(commentTextIn).join("");
  const { source, start } = itemOf(heir);
  if (text) draft.edit([{ span: spanIn(source, start), text }]);
}
