/** The expressions of a block, each with what surrounds it. */

import { namedBy } from "../../../resolve/address";
import { maySkipOrCatch } from "../../../resolve/evaluated";
import { iteratorOf } from "../../../resolve/references";
import type { Access, Attribute, Block, Expression, Loop, TemplatePart } from "../../../syntax/ast";
import { attributeOf, childrenOf, stringOf } from "../../../syntax/query";
import type { SourceFile } from "../../../syntax/source-file";

export interface Site {
  /** It may be the start of a longer access, as `var.a.b` is in `var.a.b.c`. */
  readonly expression: Expression;
  readonly parent: Site | undefined;
  readonly attribute: Attribute;
  /** From the top-level block down to the one that holds the attribute. */
  readonly blocks: readonly [Block, ...Block[]];
  /** The names that a `for` or a `dynamic` around it binds. */
  readonly bound: readonly string[];
}

/** By the type of the block, the arguments that Terraform reads before it evaluates anything. */
const CONSTANT_ARGUMENTS = new Map([
  ["resource", ["provider", "depends_on"]],
  ["data", ["provider", "depends_on"]],
  ["ephemeral", ["provider", "depends_on"]],
  ["action", ["provider"]],
  ["module", ["source", "version", "providers", "depends_on", "ignore_nested_deprecations"]],
  ["output", ["description", "sensitive", "ephemeral", "type", "deprecated", "depends_on"]],
  ["provider", ["alias", "version"]],
  ["import", ["to", "provider"]],
  ["locals", []],
  ["check", []],
]);

/** Outer expressions come before those inside them. */
export function sitesIn(top: Block, wanted: (attribute: Attribute) => boolean = () => true): Site[] {
  const sites: Site[] = [];
  const bodies: Pick<Site, "blocks" | "bound">[] = [{ blocks: [top], bound: [] }];
  for (const { blocks, bound } of bodies) {
    const block = blocks.at(-1) ?? top;
    const inner = block.type === "dynamic" ? [...bound, iteratorOf(block)] : bound;
    for (const attribute of block.attributes.filter(wanted)) {
      const names = attribute.name === "for_each" ? bound : inner;
      sites.push({ expression: attribute.value, parent: undefined, attribute, blocks, bound: names });
    }
    for (const nested of block.blocks) bodies.push({ blocks: [...blocks, nested], bound: inner });
  }
  for (const parent of sites) {
    const isStart = parent.parent !== undefined && isStartOfAccess(parent);
    for (const [expression, names] of isStart ? [] : partsOf(parent.expression))
      sites.push({ ...parent, expression, parent, bound: [...parent.bound, ...names] });
  }
  return sites;
}

/** The innermost expression that covers a stretch of the file. */
export function siteAround(file: SourceFile, start: number, end: number): Site | undefined {
  const covers = ({ source, start: from, end: to }: Attribute | Expression): boolean =>
    file.offsetOf(source, from) <= start && end <= file.offsetOf(source, to);
  const block = file.blockAt(start);
  const around = (block ? sitesIn(block, covers) : []).filter(({ expression }) => covers(expression));
  // A cursor in a reference means all of it.
  const meant = start === end ? around.filter((site) => !isStartOfAccess(site)) : around;
  return meant.findLast((site) => site.expression.kind !== "name" && !isBareKey(site));
}

export function isStartOfAccess({ expression, parent }: Site): boolean {
  return (
    expression.kind === "access" && parent?.expression.kind === "access" && parent.expression.base === expression.base
  );
}

export function isKey({ expression, parent }: Site): boolean {
  return parent?.expression.kind === "object" && parent.expression.items.some(({ key }) => key === expression);
}

/** The `name` of `{ name = … }` and the `0` of `list.0` are spelling, not expressions. */
export function isBareKey(site: Site): boolean {
  const { kind, source, start } = site.expression;
  return kind === "literal" && (isKey(site) ? source.text[start] !== '"' : source.text[start - 1] === ".");
}

/** The site and those around it, the innermost first. */
export function outwardFrom(site: Site): Site[] {
  const all = [site];
  for (const { parent } of all) if (parent) all.push(parent);
  return all;
}

/** Terraform takes no reference to a local or a variable there, or takes it as an address. */
export function wantsConstant({ blocks, attribute }: Site): boolean {
  const [top, ...nested] = blocks[0].type === "check" && blocks[1]?.type === "data" ? blocks.slice(1) : blocks;
  const constants = top && CONSTANT_ARGUMENTS.get(top.type);
  const [outer] = nested;
  if (!constants) return true;
  if (!outer) return constants.includes(attribute.name);
  if (outer.type === "lifecycle")
    return nested.length === 1 ? attribute.name !== "enabled" : attribute.name === "events";
  if (outer.type === "provisioner") return runsAtDestroy(outer) || ["when", "on_failure"].includes(attribute.name);
  if (outer.type === "connection") return top.blocks.some(runsAtDestroy);
  return nested.at(-1)?.type === "dynamic" && attribute.name === "iterator";
}

export function runsAtDestroy(block: Block): boolean {
  const when = block.type === "provisioner" ? attributeOf(block, "when")?.value : undefined;
  return (when?.kind === "name" ? when.name : stringOf(when)) === "destroy";
}

/** A `try` or `can` around it hides its errors. */
export function isCaught(site: Site): boolean {
  return outwardFrom(site)
    .slice(1)
    .some(({ expression }) => expression.kind === "call" && maySkipOrCatch(expression));
}

/** Something around it may keep Terraform from evaluating it: a conditional, a loop, or a block without instances. */
export function mayBeSkipped(site: Site): boolean {
  const { blocks, attribute } = site;
  const repeats = ({ name }: Attribute): boolean => name === "count" || name === "for_each";
  const isRepeated = (block: Block): boolean =>
    block.type !== "locals" && block.attributes.some((each) => repeats(each) && each !== attribute);
  const isOptionalPart = ({ expression, parent }: Site): boolean =>
    parent !== undefined && maySkipOrCatch(parent.expression) && childrenOf(parent.expression)[0] !== expression;
  return (
    blocks.some((block) => isRepeated(block) || ["check", "provisioner", "connection"].includes(block.type)) ||
    outwardFrom(site).some(isOptionalPart)
  );
}

type Part = readonly [expression: Expression, bound: readonly string[]];

function partsOf(expression: Expression): Part[] {
  if (expression.kind === "template") return partsOfTemplate(expression.parts, []);
  const bound = expression.kind === "for" ? namesOf(expression) : [];
  const parts = childrenOf(expression).map((child, at): Part => [child, at === 0 ? [] : bound]);
  return expression.kind === "access" ? [...startsOf(expression).map((each): Part => [each, []]), ...parts] : parts;
}

function partsOfTemplate(parts: readonly TemplatePart[], bound: readonly string[]): Part[] {
  return parts.flatMap((part): Part[] => {
    if (part.kind === "text") return [];
    if (part.kind === "interpolation") return [[part.expression, bound]];
    if (part.kind === "for")
      return [[part.collection, bound], ...partsOfTemplate(part.parts, [...bound, ...namesOf(part)])];
    return [[part.condition, bound], ...partsOfTemplate([...part.whenTrue, ...part.whenFalse], bound)];
  });
}

function namesOf({ keyName, valueName }: Loop): string[] {
  return keyName ? [keyName.name, valueName.name] : [valueName.name];
}

/** The longest first. One of a module call names an output, since the call as a whole waits for all of the module. */
function startsOf(access: Access): Access[] {
  const named = namedBy(access);
  if (!named) return [];
  const output = named.kind === "module" ? named.steps.find(({ kind }) => kind === "attribute") : undefined;
  const least = named.kind === "module" ? (output?.end ?? access.end) : named.end;
  return access.steps
    .map(({ end }, at) => ({ ...access, end, steps: access.steps.slice(0, at + 1) }))
    .filter(({ end }) => end >= least && end < access.end)
    .reverse();
}
