/** What the small refactorings check before they move an expression or drop a name. */

import { posix } from "node:path";
import { type Message, say } from "../../../messages/say";
import { type Module, mayHide } from "../../../module/module";
import { namedBy } from "../../../resolve/address";
import { namesIn } from "../../../resolve/references";
import type { Expression } from "../../../syntax/ast";
import { descendantsOf, unwrapped } from "../../../syntax/query";
import type { Edit } from "../../../text/edit";
import { isJson, type Span, textOf } from "../../../text/span";
import { isImpureCall } from "../../../values/functions/hashes";
import { hasWord, Refusal, where } from "../../names/refusal";
import type { Project } from "../../project";
import type { Planned, Restructuring } from "../plan";
import { isCaught, mayBeSkipped, outwardFrom, type Site, sitesIn } from "./sites";

/** Each call gives another result. */
const INSTANCE_NAMES = ["each", "count", "self", "caller"];

/** Runs a planner that may throw a `Refusal`. */
export function planned(project: Project, planner: () => Restructuring): Planned {
  project.reparseEditedComments();
  try {
    return planner();
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.message };
    throw error;
  }
}

export function refuse(message: Message): never {
  throw new Refusal(message);
}

export function restructuring(
  project: Project,
  edits: readonly Edit[],
  reviews: readonly (Message | false | undefined)[],
): Restructuring {
  for (const { span } of edits) checkEditable(project, span);
  return { changes: project.changesOf(edits, { format: true }), reviews: [...new Set(reviews.filter(isMessage))] };
}

function isMessage(review: Message | false | undefined): review is Message {
  return typeof review === "string";
}

export function checkEditable(project: Project, span: Span): void {
  const file = posix.basename(span.source.path);
  if (isJson(span)) refuse(say("small.json", { file }));
  const why = project.text(span.source.path) === undefined ? undefined : project.whyNotEditable(span.source.path);
  if (why) refuse(say(`small.uneditable.${why}`, { file }));
}

/** Refuses where a declaration may be named or declared in text that no edit reaches. */
export function checkAllInSight(project: Project, module: Module, address: string): void {
  const word = address.slice(address.lastIndexOf(".") + 1);
  if (mayHide(module, word)) refuse(say("small.hidden-use", { address, folder: posix.basename(module.dir) }));
  const again =
    module.declarations.duplicates().find((each) => each.address === address) ??
    module.declarations.get(address)?.overrides[0];
  if (again) refuse(say("small.declared-again", { address, place: where(project, again.nameSpan) }));
  const units = project.stacks.runningAsRoot(module.dir).flatMap((dir) => project.stacks.unitAt(dir) ?? []);
  const others = [module.dir, ...units.flatMap(({ filesDir }) => filesDir ?? [])]
    .flatMap((dir) => project.pathsIn(dir))
    .filter((path) => !module.paths.includes(path));
  const path =
    others.find((each) => hasWord(project.text(each), word)) ??
    units.flatMap(({ generated }) => generated).find(({ text }) => hasWord(text, word))?.at.source.path;
  if (path) refuse(say("small.named-elsewhere", { address, file: posix.relative(module.dir, path) }));
}

/** The names that an expression starts from and does not bind itself, such as `var`, `each` or `aws_vpc`. */
export function freeNamesIn(site: Site): string[] {
  const isInside = (each: Site): boolean =>
    each.expression.start >= site.expression.start && each.expression.end <= site.expression.end;
  return sitesIn(site.blocks[0], (attribute) => attribute === site.attribute).flatMap((each) => {
    const { expression, bound } = each;
    const isFree = expression.kind === "name" && !bound.slice(site.bound.length).includes(expression.name);
    return isFree && isInside(each) ? expression.name : [];
  });
}

/** A name in the expression that means something only where it stands. */
export function scopedNameIn(site: Site): string | undefined {
  const [top] = site.blocks;
  const scoped = freeNamesIn(site).find((name) => INSTANCE_NAMES.includes(name) || site.bound.includes(name));
  const own = top.type === "check" ? top.blocks.filter(({ type }) => type === "data") : [];
  const addresses = own.map(({ labels }) => ["data", ...labels.map(({ name }) => name)].join("."));
  return scoped ?? namesIn(site.expression).find(({ address }) => addresses.includes(address))?.address;
}

export function impureCallIn(expression: Expression): string | undefined {
  return descendantsOf(expression).find(isImpureCall)?.name;
}

/**
 * A local or an output is evaluated in every plan. Refuses where the expression's errors are meant to be caught, and
 * gives a review where they may now show.
 */
export function reviewOfAlwaysEvaluating(selected: Site, all: readonly Site[]): Message | undefined {
  if (!mayFail(selected.expression) || all.some((site) => !isCaught(site) && !mayBeSkipped(site))) return undefined;
  if (isCaught(selected)) refuse(say("small.caught"));
  return say("small.review-always-evaluated", { expression: shortTextOf(selected.expression) });
}

/** False only for constants, plain references, and what is put together from those without a conversion. */
export function mayFail(expression: Expression): boolean {
  return descendantsOf(expression).some((part) => {
    if (part.kind === "access") {
      const named = namedBy(part);
      const most = named?.kind === "variable" || named?.kind === "local" ? 0 : 1;
      return named
        ? named.steps.length > most || named.steps.some(({ kind }) => kind !== "attribute")
        : part.steps.length > 1;
    }
    if (part.kind === "binary") return part.operator !== "==" && part.operator !== "!=";
    if (part.kind === "object") return part.items.some(({ key }) => key.kind !== "literal");
    return !["literal", "name", "tuple", "parenthesized"].includes(part.kind);
  });
}

/** A data source that names a resource itself is read only after that resource's changes. Through a local it is not. */
export function defersData({ blocks }: Site, expression: Expression): boolean {
  const isData = blocks[0].type === "data" || (blocks[0].type === "check" && blocks[1]?.type === "data");
  return isData && namesIn(expression).some(({ kind }) => kind === "resource");
}

/** The site with the parentheses and the `"${…}"` around it. */
export function withWrappers(site: Site): Site {
  const inner = unwrapped(site.expression);
  return outwardFrom(site).findLast(({ expression }) => unwrapped(expression) === inner) ?? site;
}

const LONGEST_QUOTE = 60;

export function shortTextOf(span: Span): string {
  const letters = [...textOf(span).replace(/\s+/g, " ")];
  return letters.length > LONGEST_QUOTE ? `${letters.slice(0, LONGEST_QUOTE).join("")}…` : letters.join("");
}
