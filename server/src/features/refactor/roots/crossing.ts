/** What one root reads of the other after a move: outputs there, and a remote state or a unit's inputs here. */

import { schemaFor } from "../../../catalog/providers";
import { removeDependsOnEntries } from "../../../edits/remove";
import { parseSnippet } from "../../../edits/snippet";
import { listed } from "../../../messages/listed";
import { say } from "../../../messages/say";
import { isMarkedSensitive } from "../../../module/declaration";
import { attributeOf } from "../../../syntax/query";
import { quoted } from "../../../syntax/quoted";
import type { Edit } from "../../../text/edit";
import { groupedBy } from "../../../text/groups";
import { textOf } from "../../../text/span";
import { withinBudget } from "../../../values/domain/budget";
import { marksWithin } from "../../../values/domain/marks";
import { Refusal } from "../../names/refusal";
import type { Read } from "../border";
import { type Carried, carriedBy, readingInstead } from "../carried";
import { termsOf } from "../constraints";
import { plainNames } from "../plain-names";
import { type Deployment, fileIn, instanceOf, type Move } from "./context";
import { type Appended, remoteState, type Side } from "./remote-state";

/** A variable that a unit fills from its `dependency`. */
export interface UnitInput {
  readonly variable: string;
  readonly output: string;
  readonly mayBeNull: boolean;
  /** Terragrunt passes a string as it is, which a variable of type `any` would parse. */
  readonly isUntyped: boolean;
}

export interface Crossing {
  /** For the text of the readers. */
  readonly edits: readonly Edit[];
  /** New top-level blocks, with the path of their file. */
  readonly blocks: readonly Appended[];
  readonly addsOutputs: boolean;
  readonly inputs: readonly UnitInput[];
  /** The lines for the reader's variable file. */
  valuesIn(deployment: Deployment): string[];
}

export function cross(move: Move, reads: readonly Read[], reader: Side, owner: Side): Crossing {
  const { reviews } = move;
  const entries = groupedBy(
    reads.filter(({ reference }) => reference.entry),
    ({ block }) => block,
  );
  const unordered = [...entries].flatMap(([block, own]) =>
    removeDependsOnEntries(
      block,
      own.flatMap(({ reference }) => reference.entry ?? []),
    ),
  );
  const values = carriedBy(reads.filter(({ reference }) => !reference.entry));
  const folders = { reader: reader.label, owner: owner.label };
  if (values.length === 0) {
    if (entries.size > 0) reviews.push(say("roots.order-only", folders));
    return { edits: unordered, blocks: [], addsOutputs: false, inputs: [], valuesIn: () => [] };
  }

  const existing = (value: Carried): string | undefined =>
    owner.outputs.find(({ block }) => textOf(attributeOf(block, "value")?.value ?? block) === value.text)?.name;
  const added = plainNames(
    values.filter((value) => existing(value) === undefined),
    (name) => owner.names.has(`output.${name}`),
  );
  const state = move.usesTerragrunt ? undefined : remoteState(move, reader, owner);
  const inputs: UnitInput[] = [];
  const blocks: Appended[] = [...(state?.blocks ?? [])];
  const secrets: string[] = [];
  const edits = values.flatMap((value) => {
    const output = existing(value) ?? owner.names.add("output.", added.get(value) ?? "");
    const { isSensitive, holdsSensitive, mayBeNull } = factsOf(move, value);
    if (holdsSensitive) secrets.push(value.text);
    const description = `description = ${quoted(say("roots.description.output", folders))}\n`;
    if (added.has(value))
      blocks.push([
        fileIn(move, owner.dir, "outputs"),
        [`output "${output}" {\n${description}value = ${value.text}\n${holdsSensitive ? "sensitive = true\n" : ""}}`],
      ]);
    if (state) {
      // A state holds no output that is null, and forgets that one is sensitive.
      const read = mayBeNull ? `try(${state.address}.outputs.${output}, null)` : `${state.address}.outputs.${output}`;
      return readingInstead(value, isSensitive ? `sensitive(${read})` : read);
    }
    const variable = reader.names.add("var.", output);
    const { type } = termsOf(move.project, move.source, value);
    const about = quoted(say("roots.description.input", { ...folders, output }));
    blocks.push([
      fileIn(move, reader.dir, "variables"),
      [`variable "${variable}" {\ndescription = ${about}\ntype = ${type}\n${isSensitive ? "sensitive = true\n" : ""}}`],
    ]);
    inputs.push({ variable, output, mayBeNull: mayBeNull || value.text.startsWith("one("), isUntyped: type === "any" });
    return readingInstead(value, `var.${variable}`);
  });
  if (secrets.length > 0)
    reviews.push(say("roots.sensitive", { ...folders, values: listed(secrets), count: secrets.length }));
  return {
    edits: [...unordered, ...edits],
    blocks,
    addsOutputs: added.size > 0,
    inputs,
    valuesIn: state?.valuesIn ?? (() => []),
  };
}

function factsOf(
  { deployments, graph }: Move,
  { text, target, member, isPlural }: Carried,
): Record<"isSensitive" | "holdsSensitive" | "mayBeNull", boolean> {
  const values = deployments.map(({ from }) => instanceOf(from).valueOf(parseSnippet(text)));
  const marks = values.map((value) => withinBudget(() => marksWithin(value), undefined));
  if (marks.some((each) => each?.ephemeral)) throw new Refusal(say("roots.ephemeral", { value: text }));
  // Where the instances are out of sight so is the value, but not what its schema or its module declares.
  const schema = schemaFor(graph.root.module, target);
  const attributes = [...(schema?.attributes ?? [])].flatMap(([name, { sensitive }]) => (sensitive ? name : []));
  const outputs =
    target.kind === "module" ? (graph.root.child(target.name)?.module.declarations.ofKind("output") ?? []) : [];
  const declared = [...attributes, ...outputs.flatMap(({ name, block }) => (isMarkedSensitive(block) ? name : []))];
  // A provider stores an optional argument that is not written as null, or as an empty value.
  const isUnset =
    member !== undefined &&
    !isPlural &&
    schema?.attributes.get(member)?.computed === false &&
    !attributeOf(target.block, member);
  return {
    isSensitive:
      values.some((value) => value.marks?.sensitive) || (declared.includes(member ?? "") && !/^\{|\[\*\]/.test(text)),
    holdsSensitive:
      marks.some((each) => each?.sensitive) || declared.some((name) => member === undefined || name === member),
    mayBeNull: !text.startsWith("one(") && (isUnset || values.some(({ kind }) => kind === "null")),
  };
}
