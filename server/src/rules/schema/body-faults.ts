/** Holds the text of a block to a schema. It depends on those two alone, so every use of a module shares the result. */
import type { AttributeSchema, BlockSchema } from "../../catalog/schemas";
import type { Attribute, Block, Body, Expression } from "../../syntax/ast";
import { blocksOf, nameSpanOf, stringOf } from "../../syntax/query";
import { byIdentity } from "../../text/memo";
import { isJson, type Span, spanIn } from "../../text/span";
import { typeMadeBy } from "../../values/walk/nested-blocks";
import { RESERVED_IN_PROVIDER } from "./language-names";
import { membersOf, objectsAt } from "./objects";
import { nameMeantBy } from "./trust";

export interface BodyFault {
  readonly kind:
    | "unknown"
    | "needs-block"
    | "needs-equals"
    | "read-only"
    | "too-many"
    | "not-dynamic"
    | "missing"
    | "deprecated";
  readonly span: Span;
  /** One name, or all that are missing. */
  readonly names: readonly string[];
  /** The types of the nested blocks around it. */
  readonly path: readonly string[];
  /** The `dynamic` blocks among those, the outermost first. */
  readonly loops: readonly Block[];
  readonly meant?: string | undefined;
  /** That of the block which holds it, where a name is unknown. */
  readonly schema?: BlockSchema;
  /** Where it is written as an argument. */
  readonly value?: Expression | undefined;
  /** How many such blocks it takes, where there are too many. */
  readonly most?: number;
  /** Where names are missing: the nested block holds nothing, and the schema does not require it. */
  readonly isRemovable?: boolean | undefined;
  /** Where it is written as a block. */
  readonly block?: Block | undefined;
}

/** What Terraform itself takes from the top of a block. */
interface Meta {
  readonly attributes: readonly string[];
  readonly blocks: readonly string[];
}

const REPEATED = ["count", "for_each", "provider", "depends_on"];
const NO_META: Meta = { attributes: [], blocks: [] };
const META: Readonly<Record<string, Meta>> = {
  resource: { attributes: REPEATED, blocks: ["lifecycle", "provisioner", "connection"] },
  data: { attributes: REPEATED, blocks: ["lifecycle"] },
  ephemeral: { attributes: REPEATED, blocks: ["lifecycle"] },
  provider: { attributes: ["alias", "version", "for_each", ...RESERVED_IN_PROVIDER], blocks: [] },
};

interface Place extends Pick<BodyFault, "path" | "loops"> {
  readonly header: Span;
  readonly meta: Meta;
  /** It may set more than its `Body` shows. */
  readonly isPartial?: boolean;
  readonly isOptional?: boolean;
}

const lastOf = byIdentity((_block: Block): { schema?: BlockSchema; faults: readonly BodyFault[] } => ({ faults: [] }));

export function faultsIn(block: Block, schema: BlockSchema): readonly BodyFault[] {
  const last = lastOf(block);
  if (last.schema !== schema && !block.broken) {
    const faults: BodyFault[] = [];
    // A block named `_` holds the arguments whose names Terraform would take for its own.
    const bodies = [block, ...blocksOf(block, "_")];
    const body =
      bodies.length === 1
        ? block
        : {
            attributes: bodies.flatMap(({ attributes }) => attributes),
            blocks: bodies.flatMap(({ blocks }) => blocks).filter(({ type }) => type !== "_"),
          };
    const isPartial = isJson(block) && block.attributes.some(({ name }) => name === "_");
    if (!isPartial)
      checkBody(body, schema, { header: block.header, path: [], loops: [], meta: META[block.type] ?? NO_META }, faults);
    Object.assign(last, { schema, faults });
  }
  return last.faults;
}

function checkBody(body: Body, schema: BlockSchema, place: Place, faults: BodyFault[]): void {
  const { path, loops, meta } = place;
  const first = faults.length;
  const isSet = (name: string): boolean =>
    body.attributes.some((each) => each.name === name) || body.blocks.some((each) => typeMadeBy(each) === name);
  const add = (kind: BodyFault["kind"], span: Span, name: string, block?: Block, value?: Expression): void => {
    const isOpen = (each: string): boolean => !isSet(each) || (!!block && !!objectsAt(schema, each));
    const settable =
      kind === "unknown" ? membersOf(schema).filter((each) => !isReadOnly(schema.attributes.get(each))) : [];
    // A provider's `mount` is no slip for `count`.
    const own = (block?.type === "dynamic" ? [] : [...meta.attributes, ...meta.blocks, "dynamic"]).filter(
      (each) => each.slice(1) !== name.slice(1) && !(meta === META.provider && RESERVED_IN_PROVIDER.includes(each)),
    );
    const meant = kind === "unknown" ? nameMeantBy(name, [...settable, ...own].filter(isOpen)) : undefined;
    faults.push({ kind, span, names: [name], path, loops, meant, block, schema, value });
  };

  for (const attribute of body.attributes) {
    const { name, value } = attribute;
    if (meta.attributes.includes(name)) continue;
    const kind = faultOfAttribute(attribute, schema, meta);
    if (kind) add(kind, nameSpanOf(attribute), name, undefined, value);
    const nested = isJson(attribute) ? schema.blocks.get(name) : undefined;
    if (nested && nested.nesting !== "map")
      checkJsonBlocks(value, nested.block, { ...place, header: nameSpanOf(attribute), path: [...path, name] }, faults);
  }

  for (const block of body.blocks) {
    if (meta.blocks.includes(block.type)) continue;
    const [name, isDynamic] = [typeMadeBy(block), block.type === "dynamic"];
    const span = isDynamic ? block.labels[0] : spanIn(block.source, block.start, block.start + name.length);
    if (!span) continue;
    const inner = schema.blocks.get(name)?.block ?? attributeAsBlocks(schema, name);
    if (!inner) {
      if (meta.blocks.includes(name)) add("not-dynamic", span, name, block);
      // In JSON, the parser takes `connection` for Terraform's own in any block.
      else if (isDynamic || !isJson(block))
        add(
          schema.attributes.has(name) || meta.attributes.includes(name) ? "needs-equals" : "unknown",
          span,
          name,
          block,
        );
      continue;
    }
    if ((schema.blocks.get(name) ?? schema.attributes.get(name))?.deprecated) add("deprecated", span, name);
    const most = schema.blocks.get(name)?.maxItems ?? Infinity;
    if (isFirstTooMany(block, body, most)) faults.push({ kind: "too-many", span, names: [name], path, loops, most });
    const within = { header: span, path: [...path, name], loops: isDynamic ? [...loops, block] : loops, meta: NO_META };
    const isOptional = !requiredIn(schema).includes(name);
    for (const content of isDynamic ? blocksOf(block, "content") : [block])
      checkBody(content, inner, { ...within, isOptional }, faults);
  }

  const isMeant = (name: string): boolean =>
    faults.slice(first).some((each) => each.meant === name && each.path === path);
  const names = place.isPartial ? [] : requiredIn(schema).filter((name) => !isSet(name) && !isMeant(name));
  const isRemovable = place.isOptional && body.attributes.length + body.blocks.length === 0;
  if (names.length > 0) faults.push({ kind: "missing", span: place.header, names, path, loops, isRemovable });
}

/** Terraform cannot count them while a `dynamic` block may add an unknown number. */
function isFirstTooMany(block: Block, { blocks }: Body, most: number): boolean {
  const alike = most < blocks.length ? blocks.filter((each) => typeMadeBy(each) === block.type) : [];
  return alike[most] === block && alike.every(({ type }) => type !== "dynamic");
}

function faultOfAttribute(attribute: Attribute, schema: BlockSchema, meta: Meta): BodyFault["kind"] | undefined {
  const { name, value } = attribute;
  const known = schema.attributes.get(name);
  if (known)
    return isReadOnly(known)
      ? isNeverNull(value)
        ? "read-only"
        : undefined
      : known.deprecated
        ? "deprecated"
        : undefined;
  if (!schema.blocks.has(name) && !meta.blocks.includes(name)) return "unknown";
  return isJson(attribute) ? undefined : "needs-block";
}

/** JSON writes nested blocks as an object, or as a list of objects. */
function checkJsonBlocks(value: Expression, schema: BlockSchema, place: Place, faults: BodyFault[]): void {
  for (const object of value.kind === "tuple" ? value.items : [value]) {
    if (object.kind !== "object") continue;
    const all = object.items.map(
      ({ key, value, source, start, end }): Attribute => ({
        kind: "attribute",
        name: stringOf(key) ?? "",
        value,
        source,
        start,
        end,
      }),
    );
    const attributes = all.filter(({ name }) => !["", "//", "dynamic"].includes(name));
    const isPartial = all.some(({ name }) => name === "" || name === "dynamic");
    checkBody({ attributes, blocks: [] }, schema, { ...place, meta: NO_META, isPartial, isOptional: false }, faults);
  }
}

/** Terraform lets a list or set of objects be written as blocks, unless the schema gives it a nested type. */
function attributeAsBlocks(schema: BlockSchema, name: string): BlockSchema | undefined {
  const objects = schema.attributes.get(name)?.nested ? undefined : objectsAt(schema, name);
  return objects?.within.length === 1 && objects.within[0] !== "map" ? objects.schema : undefined;
}

const requiredIn = byIdentity(({ attributes, blocks }: BlockSchema): readonly string[] => [
  ...[...attributes].flatMap(([name, { required }]) => (required ? name : [])),
  ...[...blocks].flatMap(([name, { minItems }]) => (minItems > 0 ? name : [])),
]);

function isReadOnly(attribute: AttributeSchema | undefined): boolean {
  return !!attribute && !attribute.optional && !attribute.required;
}

/** Null is the same as no value, and so is accepted for any attribute. */
function isNeverNull(value: Expression): boolean {
  if (value.kind === "literal") return value.value !== null;
  return value.kind === "tuple" || value.kind === "object" || (value.kind === "template" && value.parts.length > 1);
}
