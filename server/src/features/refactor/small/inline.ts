/** Puts a local's value where the local is read. */
import { commentsAbove, commentsAfter, commentsIn } from "../../../edits/comments";
import { cutItems } from "../../../edits/remove";
import { say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import type { Module } from "../../../module/module";
import { namedBy } from "../../../resolve/address";
import { namesIn } from "../../../resolve/references";
import type { Block } from "../../../syntax/ast";
import type { Edit } from "../../../text/edit";
import { contains, isSameSpan, type Span, spanIn, textOf } from "../../../text/span";
import { where } from "../../names/refusal";
import { mentionsOf } from "../../names/uses";
import type { Project } from "../../project";
import type { Restructuring } from "../plan";
import { checkAllInSight, checkEditable, defersData, freeNamesIn, impureCallIn, refuse, restructuring } from "./guards";
import { blockRemovals, inFile, lineAbove } from "./placing";
import { type Site, sitesIn } from "./sites";
import { substitution } from "./substitute";

/** Arguments that hold addresses, where a value makes no sense. */
const ADDRESS_LISTS = ["depends_on", "replace_triggered_by"];

/** At every read, after which the local goes. With `only`, at the read with that name, and the local stays. */
export function inlineLocal(project: Project, module: Module, local: Declaration, only?: Span): Restructuring {
  const { address } = local;
  checkAllInSight(project, module, address);
  checkEditable(project, local.nameSpan);
  const block = topLevelAt(project, local.nameSpan);
  const [definition] = block ? sitesIn(block, (each) => each === local.block.attributes[0]) : [];
  if (!block || !definition || block.broken) refuse(say("small.broken"));
  const value = definition.expression;
  if (namesIn(value).some((named) => named.address === address)) refuse(say("small.reads-itself", { address }));

  const uses = mentionsOf(project, { dir: module.dir, address }).filter(({ role }) => role === "use");
  const sites = (only ? [only] : uses.map(({ span }) => span)).map((span) => siteOfRead(project, address, span));
  const free = freeNamesIn(definition);
  for (const site of sites) checkFits(project, site, address, free);

  const impure = impureCallIn(value);
  if (impure && sites.length > 0 && (uses.length > 1 || sites.some(isRepeated)))
    refuse(say("small.impure", { address, name: impure }));
  const deferred = sites.find((site) => defersData(site, value));
  const edits = sites.map((site) => substitution(site, value));
  return restructuring(project, only ? edits : [...removal(project, block, definition, sites[0]), ...edits], [
    deferred && say("small.review-read-later", { place: where(project, deferred.expression) }),
  ]);
}

function topLevelAt(project: Project, span: Span): Block | undefined {
  return project.file(span.source.path)?.blockAt(inFile(project, span).start);
}

/** The site of `local.x` itself, without the steps after it. */
function siteOfRead(project: Project, address: string, nameSpan: Span): Site {
  checkEditable(project, nameSpan);
  const block = /\.(?:tf|tofu)$/.test(nameSpan.source.path) ? topLevelAt(project, nameSpan) : undefined;
  const site = (block ? sitesIn(block, (attribute) => contains(attribute, nameSpan)) : []).find(({ expression }) => {
    const named = namedBy(expression);
    return named?.steps.length === 0 && isSameSpan(named.nameSpan, nameSpan);
  });
  return site ?? refuse(say("small.needs-name", { address, place: where(project, nameSpan) }));
}

function checkFits(project: Project, site: Site, address: string, free: readonly string[]): void {
  const { attribute, blocks, bound, expression } = site;
  const place = where(project, expression);
  if (blocks.some(({ broken }) => broken)) refuse(say("small.broken"));
  if (blocks[0].type !== "locals" && ADDRESS_LISTS.includes(attribute.name))
    refuse(say("small.needs-name", { address, place }));
  const name = free.find((each) => bound.includes(each));
  if (name) refuse(say("small.captured-at", { address, name, place }));
  const isCondition =
    attribute.name === "condition" && /^(?:(?:pre|post)condition|assert)$/.test(blocks.at(-1)?.type ?? "");
  const readsOnlyIt = (): boolean =>
    freeNamesIn({ ...site, expression: attribute.value, bound: [] }).every((each) => each === "local") &&
    namesIn(attribute.value).every((named) => named.address === address);
  if (isCondition && free.length === 0 && readsOnlyIt()) refuse(say("small.constant-condition", { address, place }));
}

function isRepeated({ blocks, bound }: Site): boolean {
  return bound.length > 0 || blocks[0].attributes.some(({ name }) => name === "count" || name === "for_each");
}

/** Takes the local out, with its block if nothing else is in that. Its comments go above its first reader. */
function removal(project: Project, block: Block, { attribute }: Site, reader: Site | undefined): Edit[] {
  const own = inFile(project, attribute);
  const comments = [...commentsAbove(own), ...commentsAfter(own)];
  const target =
    reader && (lineAbove(project, reader.attribute) ?? spanIn(reader.blocks[0].source, reader.blocks[0].start));
  const moved =
    target && comments.length > 0 ? [{ span: target, text: comments.map((each) => `${textOf(each)}\n`).join("") }] : [];
  const whole = inFile(project, block);
  const isEmptied =
    block.attributes.length === 1 && commentsIn(whole).length === comments.length + commentsIn(own).length;
  return [...moved, ...(isEmptied ? blockRemovals([whole]) : cutItems([{ ...attribute, ...own }]))];
}
