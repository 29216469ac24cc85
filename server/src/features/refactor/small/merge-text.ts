/** Writes the merged block over the first member, and takes the others out. */
import { withComments } from "../../../edits/comments";
import { endsInHeredoc, keyText } from "../../../edits/expressions";
import { addAttribute, addToBlock } from "../../../edits/insert";
import { freeName } from "../../../edits/names";
import { cutItems } from "../../../edits/remove";
import { lineEnd, nextLineStart, startsLine } from "../../../edits/whitespace";
import { say } from "../../../messages/say";
import type { Module } from "../../../module/module";
import type { Block } from "../../../syntax/ast";
import { attributeOf, literalOf } from "../../../syntax/query";
import { quoted } from "../../../syntax/quoted";
import type { Edit } from "../../../text/edit";
import { groupedBy } from "../../../text/groups";
import { isJson, spanIn, textOf } from "../../../text/span";
import { calledDirOf } from "../../names/mentions";
import type { Project } from "../../project";
import { refuse } from "./guards";
import { textAt } from "./heredocs";
import { type MergedComments, mergedComments } from "./merge-comments";
import { byKey, type Difference, type DifferentBlocks, type DifferentValue, differencesOf } from "./merge-differences";
import type { Members } from "./merge-refusals";
import { nameOf } from "./naming";
import { blockRemovals, inFile } from "./placing";
import { isSame } from "./sameness";

/** One entry of each member's object in `for_each`. */
interface Field {
  readonly name: string;
  readonly differences: Difference[];
  /** By member. */
  readonly texts: readonly string[];
}

export function mergedText(
  project: Project,
  module: Module,
  members: Members,
  name: string,
  keys: readonly string[],
): Edit[] {
  const [first, ...others] = members;
  const differences = differencesOf(members.map(({ block }) => block));
  const edits: Edit[] = [{ span: first.nameSpan, text: name }];
  const fields: Field[] = [];
  for (const difference of differences) {
    const keyed = difference.kind === "value" ? byKey(difference.values, keys) : undefined;
    const texts = members.map((member, at) =>
      difference.kind === "blocks"
        ? listText(difference, at)
        : (valueText(difference, at) ??
          (member.kind === "module" ? defaultText(project, module, members, difference) : "null")),
    );
    // That two numbers or booleans agree does not show that they are one thing.
    const isTelling = !texts.some((text) => /^(?:[\d.]+|true|false|null)$/.test(text));
    const twin = fields.find((field) => isTelling && field.texts.every((text, at) => text === texts[at]));
    const field = twin ?? { name: fieldName(difference, differences, fields), differences: [], texts };
    if (!keyed) field.differences.push(difference);
    if (!keyed && !twin) fields.push(field);
    edits.push(...reading(difference, keyed ?? `each.value.${field.name}`));
  }

  const comments = mergedComments(
    project,
    members,
    fields.flatMap((field) => field.differences),
  );
  const entries = keys.map((key, at) => {
    const above = (comments.aboveKeys[at] ?? []).map((comment) => `${comment}\n`).join("");
    return `${above}${keyText(key)} = ${objectText(fields, comments, at)}\n`;
  });
  const isSet = fields.length === 0 && comments.aboveKeys.flat().length === 0;
  const loop = isSet ? `toset([${keys.map(quoted).join(", ")}])` : `{\n${entries.join("")}}`;
  const removed = others.map(({ block }) => withComments(inFile(project, block)));
  return [...opening(first.block, `for_each = ${loop}`), ...edits, ...comments.removals, ...blockRemovals(removed)];
}

function objectText(fields: readonly Field[], comments: MergedComments, at: number): string {
  const lines = fields.map(({ name, texts, differences }) => {
    const [line, notes] = [`${name} = ${texts[at]}`, differences.flatMap((each) => comments.after(each, at))];
    const isTrailing = notes.length === 1 && !endsInHeredoc(line);
    return { text: isTrailing ? `${line} ${notes.join()}` : [...notes, line].join("\n"), isShort: notes.length === 0 };
  });
  const [only, second] = lines;
  if (!only) return "{}";
  const fitsLine = !second && only.isShort && !only.text.includes("\n");
  return fitsLine ? `{ ${only.text} }` : `{\n${lines.map(({ text }) => `${text}\n`).join("")}}`;
}

function valueText({ values }: DifferentValue, at: number): string | undefined {
  const value = values[at];
  return value && textAt(value, "      ");
}

/** For a call, `null` is a value of its own, so an argument that one member leaves out needs the variable's default. */
function defaultText(project: Project, module: Module, [call]: Members, { argument }: DifferentValue): string {
  const dir = calledDirOf(project, module, call);
  const block = dir === undefined ? undefined : project.moduleAt(dir)?.declarations.get(`var.${argument}`)?.block;
  const value = block && attributeOf(block, "default")?.value;
  if (block && value && literalOf(attributeOf(block, "nullable")?.value) === false) return "null";
  return value && !isJson(value) ? textAt(value, "      ") : refuse(say("merge.no-default", { argument }));
}

function fieldName(difference: Difference, all: readonly Difference[], fields: readonly Field[]): string {
  const short = ({ words }: Difference): string => nameOf(words.slice(-1));
  const isShared = all.some(
    (other) =>
      other !== difference && short(other) === short(difference) && other.words.length <= difference.words.length,
  );
  const wanted = isShared ? nameOf(difference.words.slice(-2)) : short(difference);
  return freeName(wanted, (name) => keyText(name) !== name || fields.some((field) => field.name === name));
}

/** The arguments of the nested blocks, each with its text if all of the blocks agree on it. */
function argumentsOf({ blocks }: DifferentBlocks): [name: string, shared: string | undefined][] {
  const all = blocks.flat();
  return [
    ...groupedBy(
      all.flatMap(({ attributes }) => attributes),
      ({ name }) => name,
    ),
  ].map(([name, [one, ...rest]]) => {
    const isShared =
      one && all.length > 1 && rest.length === all.length - 1 && rest.every(({ value }) => isSame(value, one.value));
    // Inside the `dynamic` block its iterator would hide a name that is spelt like the block's type.
    return [
      name,
      isShared && !textOf(one.value).includes(`${all[0]?.type}.`) ? textAt(one.value, "      ") : undefined,
    ];
  });
}

function listText(difference: DifferentBlocks, at: number): string {
  const names = argumentsOf(difference).flatMap(([name, shared]) => (shared === undefined ? name : []));
  const items = (difference.blocks[at] ?? []).map((block) => {
    const lines = names.map((name) => {
      const value = attributeOf(block, name)?.value;
      return `${keyText(name)} = ${value ? textAt(value, "          ") : "null"}\n`;
    });
    return lines.length === 0 ? "{},\n" : `{\n${lines.join("")}},\n`;
  });
  return items.length === 0 ? "[]" : `[\n${items.join("")}]`;
}

/** Makes the first member read the difference from `each`. */
function reading(difference: Difference, read: string): Edit[] {
  if (difference.kind === "value") {
    const [span] = difference.values;
    return span ? [{ span, text: read }] : addAttribute(difference.holder, difference.argument, read);
  }
  const { type, holder, blocks } = difference;
  const lines = argumentsOf(difference).map(([name, shared]) => `${name} = ${shared ?? `${type}.value.${name}`}\n`);
  const text = `dynamic "${type}" {\nfor_each = ${read}\n\ncontent {\n${lines.join("")}}\n}`;
  const [span, ...rest] = blocks[0] ?? [];
  return span ? [{ span, text }, ...cutItems(rest)] : addToBlock(holder, text);
}

/** `for_each` comes first, or in a call after `source` and `version`. */
function opening(block: Block, line: string): Edit[] {
  const { source, bodyStart, attributes, blocks } = block;
  if (attributes.length + blocks.length === 0) return addToBlock(block, line);
  if (!startsLine(source.text, block.end - 1)) {
    const [first] = attributes;
    const close = { span: spanIn(source, block.end - 1), text: "\n" };
    if (first && first.start < lineEnd(source.text, bodyStart))
      return [{ span: spanIn(source, bodyStart), text: `\n${line}\n\n` }, close];
  }
  const lead =
    block.type === "module" ? attributes.findLast(({ name }) => name === "source" || name === "version") : undefined;
  const at = nextLineStart(source.text, lead ? withComments(lead).end : bodyStart);
  const isApart = /^[ \t\r]*(?:\n|\}\s*$)/.test(source.text.slice(at, block.end));
  return [{ span: spanIn(source, at), text: `${lead ? "\n" : ""}${line}\n${isApart ? "" : "\n"}` }];
}
