/** The references in a block, with the names that `for` and `dynamic` bind kept out. */
import type { Access, Attribute, Block, Expression, Loop, ObjectItem, TemplatePart } from "../syntax/ast";
import { parseQuoted } from "../syntax/parse";
import { attributeOf, childrenOf, keysOf, stringOf } from "../syntax/query";
import { trimmed } from "../text/groups";
import { byIdentity } from "../text/memo";
import { isJson } from "../text/span";
import { type Named, namedBy } from "./address";

export interface Reference extends Named {
  /** The argument that holds it. */
  readonly attribute: Attribute;
  /** The nested blocks around that argument, by type, and then its name. A `dynamic` counts as what it makes. */
  readonly path: readonly string[];
  /** The list item, where this is an entry of `depends_on`. */
  readonly entry: Expression | undefined;
}

/** Arguments that hold keywords, types or addresses, and never a reference, by the path of their block. */
const NOT_EXPRESSIONS: Readonly<Record<string, readonly string[]>> = {
  resource: ["provider"],
  data: ["provider"],
  ephemeral: ["provider"],
  action: ["provider"],
  module: ["providers", "source", "version"],
  variable: ["type", "default"],
  output: ["type"],
  import: ["provider"],
  moved: ["from", "to"],
  removed: ["from"],
  lifecycle: ["ignore_changes"],
  action_trigger: ["events"],
  provisioner: ["when", "on_failure"],
};
const TAKES_DEPENDS_ON = new Set(["resource", "data", "ephemeral", "module", "output"]);

/** For the block of a declaration, or an `import` or `removed` block. A check's own data source is left to itself. */
export const referencesOf = byIdentity((block: Block): readonly Reference[] => {
  const references: Reference[] = [];
  collectBody(block, [], [], references);
  return trimmed(references);
});

/** What an expression names, given the names that are bound around it. */
export function namesIn(expression: Expression, bound: readonly string[] = []): Named[] {
  const found: Named[] = [];
  collect(expression, bound, found);
  return found;
}

export function iteratorOf(dynamic: Block): string {
  const iterator = attributeOf(dynamic, "iterator")?.value;
  return (iterator?.kind === "name" ? iterator.name : stringOf(iterator)) ?? dynamic.labels[0]?.name ?? "";
}

export function isTriggerCondition({ path }: Reference): boolean {
  return path[1] === "action_trigger" && path[2] === "condition";
}

export function dependsOnOf(block: Block): Attribute | undefined {
  return TAKES_DEPENDS_ON.has(block.type) ? attributeOf(block, "depends_on") : undefined;
}

/** What an entry of `depends_on` spells. The legacy form has quotes around it. */
export function unquoted(entry: Expression): Expression {
  return (stringOf(entry) !== undefined && parseQuoted(entry)) || entry;
}

/** The arguments of a block that hold no expression. `path` leads to the block, as in `Reference.path`. */
export function nonExpressionsIn({ type }: Block, path: readonly string[]): readonly string[] | undefined {
  const isMeta = path.length === 0 || path[0] === "lifecycle" || path[0] === "provisioner";
  return isMeta && Object.hasOwn(NOT_EXPRESSIONS, type) ? NOT_EXPRESSIONS[type] : undefined;
}

function collectBody(block: Block, outer: readonly string[], bound: readonly string[], references: Reference[]): void {
  const isTop = outer.length === 0;
  const skipped = nonExpressionsIn(block, outer);
  const dependsOn = isTop ? dependsOnOf(block) : undefined;
  for (const attribute of block.attributes) {
    const { name, value } = attribute;
    if (value.kind === "literal" || skipped?.includes(name)) continue;
    const path = [...outer, name];
    if (attribute === dependsOn && value.kind === "tuple") {
      for (const entry of value.items) add(namesIn(unquoted(entry)), attribute, path, entry, references);
    } else {
      const expressions =
        block.type === "import" && name === "to" ? (value.kind === "access" ? keysOf(value.steps) : []) : [value];
      for (const expression of expressions) add(namesIn(expression, bound), attribute, path, undefined, references);
    }
  }
  for (const nested of block.blocks) {
    if (nested.type === "dynamic") collectDynamic(nested, outer, bound, references);
    else if (!(isTop && block.type === "check" && nested.type === "data"))
      collectBody(nested, [...outer, nested.type], bound, references);
  }
}

function collectDynamic(
  dynamic: Block,
  outer: readonly string[],
  bound: readonly string[],
  references: Reference[],
): void {
  const path = [...outer, dynamic.labels[0]?.name ?? dynamic.type];
  // With its iterator unread, any name in it may be that iterator.
  if (dynamic.broken && dynamic.source.text.slice(dynamic.start, dynamic.end).includes("iterator")) return;
  const inner = [...bound, iteratorOf(dynamic)];
  for (const attribute of dynamic.attributes) {
    if (attribute.name === "iterator") continue;
    add(
      namesIn(attribute.value, attribute.name === "for_each" ? bound : inner),
      attribute,
      [...path, attribute.name],
      undefined,
      references,
    );
  }
  for (const content of dynamic.blocks) collectBody(content, path, inner, references);
}

function add(
  found: readonly Named[],
  attribute: Attribute,
  path: readonly string[],
  entry: Expression | undefined,
  references: Reference[],
): void {
  for (const { source, start, end, kind, address, name, nameSpan, access, steps, key, member } of found) {
    references.push({
      source,
      start,
      end,
      kind,
      address,
      name,
      nameSpan,
      access,
      steps,
      key,
      member,
      attribute,
      path,
      entry,
    });
  }
}

function collect(expression: Expression, bound: readonly string[], found: Named[]): void {
  if (expression.kind === "literal") return;
  if (expression.kind === "access") collectAccess(expression, bound, found);
  else if (expression.kind === "template") collectParts(expression.parts, bound, found);
  else if (expression.kind === "object") {
    const inner = isJson(expression) ? [...bound, ...jsonIterators(expression)] : bound;
    for (const { key, value } of expression.items) {
      collect(key, inner, found);
      collect(value, inner, found);
    }
  } else if (expression.kind === "for") {
    collect(expression.collection, bound, found);
    const inner = within(expression, bound);
    for (const part of [expression.key, expression.value, expression.condition]) if (part) collect(part, inner, found);
  } else for (const child of childrenOf(expression)) collect(child, bound, found);
}

function collectAccess(access: Access, bound: readonly string[], found: Named[]): void {
  const { base, steps } = access;
  const named = base.kind === "name" && !bound.includes(base.name) ? namedBy(access) : undefined;
  if (named) found.push(named);
  if (base.kind !== "name") collect(base, bound, found);
  if (steps.some(({ kind }) => kind !== "attribute")) for (const key of keysOf(steps)) collect(key, bound, found);
}

function collectParts(parts: readonly TemplatePart[], bound: readonly string[], found: Named[]): void {
  for (const part of parts) {
    if (part.kind === "interpolation") collect(part.expression, bound, found);
    else if (part.kind === "if") {
      collect(part.condition, bound, found);
      collectParts([...part.whenTrue, ...part.whenFalse], bound, found);
    } else if (part.kind === "for") {
      collect(part.collection, bound, found);
      collectParts(part.parts, within(part, bound), found);
    }
  }
}

function within({ keyName, valueName }: Loop, bound: readonly string[]): string[] {
  return keyName ? [...bound, keyName.name, valueName.name] : [...bound, valueName.name];
}

/** In JSON a provider's nested block looks like an object, and so does a `dynamic` inside it. */
export function jsonIterators(expression: Expression): string[] {
  const propertiesOf = (value: Expression): readonly ObjectItem[] =>
    value.kind === "tuple" ? value.items.flatMap(propertiesOf) : value.kind === "object" ? value.items : [];
  const valuesAt = (value: Expression, name: string): Expression[] =>
    propertiesOf(value)
      .filter(({ key }) => stringOf(key) === name)
      .map((item) => item.value);
  return valuesAt(expression, "dynamic")
    .flatMap(propertiesOf)
    .map(({ key, value }) => stringOf(valuesAt(value, "iterator")[0] ?? key) ?? "");
}
