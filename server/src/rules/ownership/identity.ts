/** Texts that are equal only where two values certainly are, also where the plan does not know the values. */
import type { InstanceKey } from "../../resolve/address";
import type { Body, Expression } from "../../syntax/ast";
import { attributeOf, descendantsOf, unwrapped } from "../../syntax/query";
import { textOf } from "../../text/span";
import { withinBudget } from "../../values/domain/budget";
import { isMapping, isSequence, pairsOf, UNSEEN, type Value } from "../../values/domain/value";
import { plainOf } from "../../values/plan";
import { type ScopedBlock, typeMadeBy, unrolled } from "../../values/walk/nested-blocks";
import { type BlockCopy, callOf, idOf } from "./instances";
import { type Member, type Origin, stepBack, valueIn, type Written } from "./origin";

export interface Identity {
  /** Empty where the value is null, or an empty text. */
  readonly text: string;
  /** The resource whose id or name it is. Many arguments take either. */
  readonly resource?: string | undefined;
  /** The cloud gives it to that resource. */
  readonly isGenerated?: boolean;
  /** It is made of known texts and attributes of resources. Otherwise it may also equal a value with another text. */
  readonly isClear: boolean;
  /** The resources whose attributes are in it, where it is not known. */
  readonly sources?: readonly BlockCopy[];
}

const UNSET: Identity = { text: "", isClear: true };
/** For all parts of one value together. It also ends a walk round a cycle. */
const MOST_STEPS = 200;
const META_ARGUMENTS = new Set([
  "connection",
  "count",
  "depends_on",
  "for_each",
  "lifecycle",
  "provider",
  "provisioner",
  "timeouts",
]);

export function identityOf(start: Origin, budget = { steps: MOST_STEPS }): Identity {
  let origin = start;
  let known: string | undefined;
  let resource: string | undefined;
  for (let next: Origin | undefined = start; next && budget.steps-- > 0; next = stepBack(next)) {
    origin = next;
    if (origin.expression) known ??= knownTextOf(origin);
    else if (isOwnName(origin)) resource ??= idOf(origin.copy);
  }
  if (known !== undefined) return known === "" ? UNSET : { text: known, resource, isClear: true };
  if (origin.expression)
    return { ...(builtFromParts(origin, budget) ?? { text: asWritten(origin), isClear: false }), resource };
  const { copy, keys } = origin;
  return {
    text: `\0${lookupOf(copy) ?? idOf(copy)}${keys.join(".")}\0`,
    sources: [copy],
    resource,
    isGenerated: resource === idOf(copy),
    isClear: copy.declaration.kind === "resource",
  };
}

/** Two data sources of one module that are written alike read the same. */
function lookupOf({ module, declaration: { kind, type, block }, key }: BlockCopy): string | undefined {
  if (kind !== "data" || key !== undefined) return undefined;
  return `${idOf(callOf(module))}data.${type}${[...block.attributes, ...block.blocks].map(textOf).join("\n")}\n`;
}

/** Of an argument, or of all the nested blocks of one type. */
export function identityAt(copy: BlockCopy, name: string, body: Body = copy.declaration.block): Identity {
  const expression = attributeOf(body, name)?.value;
  if (expression) return identityOf({ copy, expression, keys: [] });
  const texts = body.blocks
    .filter((nested) => typeMadeBy(nested) === name)
    .flatMap((nested) => {
      const made = withinBudget(() => unrolled(nested, copy.scope), UNSEEN);
      if (!Array.isArray(made)) return `\0${idOf(copy)}${name}\0`;
      return made.map(({ block, scope }) => `{${contentOf({ ...copy, scope }, block)}}`);
    });
  return { text: texts.join(""), isClear: texts.length === 0 };
}

/** The nested blocks of one type, with `dynamic` ones unrolled. Nothing where a collection is not known. */
export function blocksAt({ declaration, scope }: BlockCopy, type: string): ScopedBlock[] | undefined {
  const made = declaration.block.blocks
    .filter((each) => typeMadeBy(each) === type)
    .map((nested) => withinBudget(() => unrolled(nested, scope), UNSEEN));
  return made.every((each) => Array.isArray(each)) ? made.flat() : undefined;
}

/** All that a block sets. */
export function contentOf(copy: BlockCopy, body: Body): string {
  return JSON.stringify(namesSetIn(body).map((name) => [name, identityAt(copy, name, body).text]));
}

export function namesSetIn({ attributes, blocks }: Body): string[] {
  const names = new Set([...attributes.map(({ name }) => name), ...blocks.map(typeMadeBy)]);
  return [...names].filter((name) => !META_ARGUMENTS.has(name)).sort();
}

/** Nothing where the list's length is not known. */
export function elementsAt(copy: BlockCopy, name: string, body: Body = copy.declaration.block): Identity[] | undefined {
  const expression = attributeOf(body, name)?.value;
  if (!expression) return [];
  const list = valueIn(copy, expression);
  return isSequence(list) ? list.items.map((_, at) => identityOf({ copy, expression, keys: [at] })) : undefined;
}

/** The keys of a map, or for `block.argument` that argument of each such block. Only those that are in sight. */
export function partsAt(copy: BlockCopy, path: string): Identity[] {
  const [name = "", argument] = path.split(".");
  if (argument)
    return (blocksAt(copy, name) ?? []).map(({ block, scope }) => identityAt({ ...copy, scope }, argument, block));
  const expression = attributeOf(copy.declaration.block, name)?.value;
  const map = expression && valueIn(copy, expression);
  return map && isMapping(map) ? pairsOf(map).map(([text]) => ({ text, isClear: true })) : [];
}

export function isSame(a: Identity, b: Identity): boolean {
  return a.text === b.text || (a.resource !== undefined && a.resource === b.resource);
}

/** Providers call these `id`, `arn` or `name`, or after the type: `bucket`, `project_id`, `function_name`. */
function isOwnName({ copy: { declaration }, keys }: Member): boolean {
  const word = keys.join(".").replace(/(?:^|_)(?:arn|id|name|object_id|self_link|url)$/, "");
  return declaration.kind === "resource" && keys.length === 1 && (word === "" || declaration.type.endsWith(`_${word}`));
}

function knownTextOf({ copy, expression, keys }: Written): string | undefined {
  const whole = valueIn(copy, expression);
  const plain = withinBudget(() => plainOf(keys.reduce(partAt, whole)), undefined);
  if (plain === undefined) return undefined;
  return plain === null ? "" : typeof plain === "object" ? JSON.stringify(plain) : String(plain);
}

function partAt(value: Value, key: InstanceKey): Value {
  return (isSequence(value) ? value.items[Number(key)] : isMapping(value) && value.entries.get(String(key))) || UNSEEN;
}

function builtFromParts({ copy, expression: written, keys }: Written, budget: { steps: number }): Identity | undefined {
  const expression = unwrapped(written);
  const ofPart = (part: Expression): Identity => identityOf({ copy, expression: part, keys: [] }, budget);
  if (keys.length > 0 || budget.steps <= 0) return undefined;
  if (expression.kind === "tuple")
    return { text: JSON.stringify(expression.items.map((item) => ofPart(item).text)), isClear: false };
  if (expression.kind !== "template") return undefined;
  const parts = expression.parts.flatMap((part): Identity | [] =>
    part.kind === "text"
      ? { text: part.value, isClear: true }
      : part.kind === "interpolation"
        ? ofPart(part.expression)
        : [],
  );
  if (parts.length < expression.parts.length) return undefined;
  return {
    text: parts.map(({ text }) => text).join(""),
    isClear: parts.every(({ isClear }) => isClear),
    sources: parts.flatMap(({ sources = [] }) => sources),
  };
}

/** The same text has the same value within one instance of a module, unless it reads `each`, `count` or an iterator. */
function asWritten({ copy, expression, keys }: Written): string {
  const bound = new Set<string>();
  for (let binding = copy.scope.bindings; binding; binding = binding.outer) bound.add(binding.name);
  const isOwn = descendantsOf(expression).some((each) => each.kind === "name" && bound.has(each.name));
  return `\0${idOf(isOwn ? copy : callOf(copy.module))} ${textOf(expression)} ${keys.join(".")}\0`;
}
