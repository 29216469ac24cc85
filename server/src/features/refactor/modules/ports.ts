/** Turns the references that cross the border of an extracted module into its variables and outputs. */
import { bundledCatalog } from "../../../catalog/catalog";
import { addDependsOn } from "../../../edits/insert";
import { freeName } from "../../../edits/names";
import { say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import { inputsOf } from "../../../resolve/inputs";
import { attributeOf, literalOf } from "../../../syntax/query";
import { quoted } from "../../../syntax/quoted";
import { groupedBy } from "../../../text/groups";
import { textOf } from "../../../text/span";
import { Refusal, where } from "../../names/refusal";
import type { Project } from "../../project";
import type { Border, Read } from "../border";
import { type Carried, carriedBy, readingInstead } from "../carried";
import { type Terms, termsOf } from "../constraints";
import type { Draft } from "../draft";
import { plainNames } from "../plain-names";
import type { Destination } from "./destination";
import { descriptionOf, outputText, variableText } from "./interface-text";
import { type Crossing, mustKeepWaiting, withOrderings } from "./orderings";
import { isSurelyRoot, modulePathsIn, replacing, runsOnDestroy } from "./paths";

export interface Extraction {
  readonly project: Project;
  readonly draft: Draft;
  readonly border: Border;
  readonly destination: Destination;
  /** In the module that they join. */
  readonly addresses: ReadonlyMap<Declaration, string>;
}

export interface Inputs {
  /** The new `variable` blocks. */
  readonly blocks: string[];
  /** The new arguments of the call, by name. */
  readonly arguments: Map<string, string>;
}

const PATH_TERMS: Terms = { type: "string", sensitive: false, holdsSensitive: false, ephemeral: false };

export function passIn(extraction: Extraction, reads: readonly Read[]): Inputs {
  const { project, border, destination } = extraction;
  const crossing = crossingOf(extraction, reads);
  const terms = new Map(crossing.values.map((each) => [each, termsOf(project, border.module, each)]));
  const passed = new Map(crossing.values.map((each) => [each, passedAlready(destination, each, terms.get(each))]));
  const isDeclared = (name: string): boolean => destination.existing?.module.declarations.has(`var.${name}`) === true;
  const names = plainNames(
    crossing.values.filter((each) => passed.get(each) === undefined),
    isDeclared,
  );
  redirect(extraction, crossing, (value) => `var.${names.get(value) ?? passed.get(value)}`);

  const inputs: Inputs = { blocks: [], arguments: new Map() };
  for (const [value, name] of [...names].sort(([, a], [, b]) => (a < b ? -1 : 1))) {
    const description = descriptionOf(border.module, value);
    inputs.blocks.push(variableText({ name, description, terms: terms.get(value) ?? PATH_TERMS }));
    inputs.arguments.set(name, value.text);
  }
  keepModulePath(extraction, inputs, (name) => isDeclared(name) || inputs.arguments.has(name));
  return inputs;
}

/** Gives the new `output` blocks. */
export function passOut(extraction: Extraction, reads: readonly Read[]): string[] {
  const { project, border, destination, addresses } = extraction;
  const crossing = crossingOf(extraction, reads);
  const isDeclared = (name: string): boolean =>
    destination.existing?.module.declarations.has(`output.${name}`) === true;
  const names = plainNames(crossing.values, isDeclared, destination.address.slice("module.".length));
  redirect(extraction, crossing, (value) => `${destination.address}.${names.get(value)}`);
  return [...names]
    .sort(([, a], [, b]) => (a < b ? -1 : 1))
    .map(([value, name]) => {
      const { target, text } = value;
      const inside = text.replace(target.address, addresses.get(target) ?? target.address);
      const terms = termsOf(project, border.module, value);
      return outputText({ name, terms, description: descriptionOf(border.module, value) }, inside);
    });
}

function crossingOf({ border }: Extraction, reads: readonly Read[]): Crossing {
  const entries = reads.filter(({ reference }) => reference.entry);
  return withOrderings(border.module, carriedBy(reads.filter(({ reference }) => !reference.entry)), entries);
}

function redirect(
  { project, draft, border }: Extraction,
  crossing: Crossing,
  nameOf: (value: Carried) => string,
): void {
  const catalog = project.rootAt(border.module.dir)?.catalog ?? bundledCatalog;
  const entries = [...crossing.awaited];
  for (const value of crossing.values) draft.edit(readingInstead(value, nameOf(value)));
  for (const [{ reference }, value] of entries)
    draft.edit([{ span: reference.entry ?? reference, text: nameOf(value) }]);
  const waits = crossing.values.flatMap((value) =>
    value.uses
      .filter(({ reader }) => mustKeepWaiting(catalog, value, reader))
      .filter((use) => !entries.some(([{ block, target }]) => block === use.block && target === use.target))
      .map(({ block }) => ({ block, name: nameOf(value) })),
  );
  for (const [block, own] of groupedBy(waits, (each) => each.block))
    draft.edit(addDependsOn(block, [...new Set(own.map(({ name }) => name))], say("extract.comment.data-waits")));
}

/** The variable that the existing call gives this very value, if that leaves it as it is. */
function passedAlready({ existing }: Destination, { text }: Carried, terms: Terms | undefined): string | undefined {
  return (existing ? inputsOf(existing.call.block) : []).find(({ name, value }) => {
    const variable = existing?.module.declarations.get(`var.${name}`)?.block;
    if (!variable || textOf(value) !== text || attributeOf(variable, "nullable")) return false;
    const type = attributeOf(variable, "type")?.value;
    const isSameType = !type || [terms?.type.replace(/\s/g, ""), "any"].includes(textOf(type).replace(/\s/g, ""));
    return isSameType && (terms?.sensitive || literalOf(attributeOf(variable, "sensitive")?.value) !== true);
  })?.name;
}

/** A path that is spelt differently can replace a resource, so the blocks get the very same text. */
function keepModulePath(extraction: Extraction, inputs: Inputs, isTaken: (name: string) => boolean): void {
  const { project, draft, border } = extraction;
  const paths = border.moving.flatMap(({ block }) => modulePathsIn(block).map((path) => ({ block, path })));
  if (paths.length === 0) return;
  if (isSurelyRoot(project, border.module)) {
    draft.edit(paths.flatMap(({ path }) => replacing(path, "path.root")));
    return;
  }
  const name = freeName("base_path", isTaken);
  for (const { block, path } of paths) {
    if (runsOnDestroy(block, path.span))
      throw new Refusal(say("extract.path-on-destroy", { place: where(project, path.span) }));
    draft.edit(replacing(path, `var.${name}`));
  }
  inputs.blocks.push(variableText({ name, terms: PATH_TERMS, description: quoted(say("extract.description.path")) }));
  inputs.arguments.set(name, "path.module");
}
