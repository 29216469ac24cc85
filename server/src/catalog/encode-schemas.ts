/** Turns what `terraform providers schema -json` says of one provider into the texts that tfstrata keeps. */
import type { EncodedAttribute, EncodedNesting, SchemaKind, SchemaType } from "./schemas";

type PrintedType = string | readonly [kind: string, inner: unknown, ...unknown[]];
type PrintedNesting = EncodedNesting[1] | "group";

interface PrintedAttribute extends Partial<Record<keyof typeof FLAGS, boolean>> {
  readonly description?: string;
  readonly type?: PrintedType;
  readonly nested_type?: PrintedBlock & { readonly nesting_mode: PrintedNesting };
}

interface PrintedBlock {
  readonly description?: string;
  readonly deprecated?: boolean;
  readonly attributes?: Readonly<Record<string, PrintedAttribute>>;
  readonly block_types?: Readonly<Record<string, PrintedBlockType>>;
}

interface PrintedBlockType {
  readonly nesting_mode: PrintedNesting;
  readonly min_items?: number;
  readonly max_items?: number;
  readonly block: PrintedBlock;
}

type PrintedTypes = Readonly<Record<string, { readonly block: PrintedBlock }>>;

export interface PrintedProvider extends Partial<Record<(typeof KINDS)[SchemaKind], PrintedTypes>> {
  readonly provider?: { readonly block: PrintedBlock };
}

const KINDS = {
  resource: "resource_schemas",
  data: "data_source_schemas",
  ephemeral: "ephemeral_resource_schemas",
} as const;
const FLAGS = { required: "r", optional: "o", computed: "c", sensitive: "s", deprecated: "d", write_only: "w" };

/** In the format of `schemas.ts`. */
export function encodeSchemas(name: string, printed: PrintedProvider): string {
  return linesOf(name, printed, (top) =>
    distinctBlocks(top, (block, place) => {
      const nested = mapped(block.block_types, (each): EncodedNesting => {
        const { nesting_mode, min_items = 0, max_items = 0, block: inner } = each;
        const shape = [place(inner), nestingOf(nesting_mode), min_items, max_items] as const;
        return inner.deprecated ? [...shape, true] : [...shape];
      });
      const plain = mapped(block.attributes, (each) => encodeAttribute(each, place));
      return block === top && top.deprecated ? [plain, nested, true] : [plain, nested];
    }),
  );
}

/** In the format of `descriptions.ts`. */
export function encodeDescriptions(name: string, printed: PrintedProvider): string {
  return linesOf(name, printed, (top) =>
    distinctBlocks(top, ({ description, attributes, block_types }, place) => [
      description?.trim() ?? "",
      {
        ...mapped(block_types, ({ block }) => place(block)),
        ...mapped(attributes, ({ description, nested_type }) =>
          nested_type ? place({ ...nested_type, description: description ?? "" }) : description?.trim() || undefined,
        ),
      },
    ]),
  );
}

function linesOf(name: string, printed: PrintedProvider, encode: (top: PrintedBlock) => string): string {
  const lines = Object.entries(KINDS).flatMap(([kind, key]) =>
    Object.entries(printed[key] ?? {}).map(([type, { block }]) => `${kind} ${type} ${encode(block)}\n`),
  );
  return `provider ${name} ${encode(printed.provider?.block ?? {})}\n${lines.join("")}`;
}

/** Gives a block's index in the list. */
type Place = (block: PrintedBlock) => number;

/** Equal blocks are written once: the rules of a web ACL alone would take megabytes otherwise. */
function distinctBlocks(top: PrintedBlock, encode: (block: PrintedBlock, place: Place) => unknown): string {
  const places = new Map<string, number>();
  const place: Place = (block) => {
    const text = JSON.stringify(encode(block, place));
    const index = places.get(text) ?? places.size;
    places.set(text, index);
    return index;
  };
  place(top);
  return `[${[...places.keys()].join(",")}]`;
}

function encodeAttribute(attribute: PrintedAttribute, place: Place): EncodedAttribute {
  const { type = "dynamic", nested_type: nested } = attribute;
  const flags = Object.entries(FLAGS)
    .map(([name, letter]) => (attribute[name as keyof typeof FLAGS] ? letter : ""))
    .join("");
  if (nested) return [flags, place(nested), nestingOf(nested.nesting_mode)];
  return type === "string" ? flags : [flags, typeOf(type)];
}

/** A tuple, or an object with optional attributes, is taken for any type. */
function typeOf(type: PrintedType): SchemaType {
  if (typeof type === "string") return type === "string" || type === "number" || type === "bool" ? type : "dynamic";
  const [kind, inner, optional] = type;
  if (kind === "list" || kind === "set" || kind === "map") return [kind, typeOf(inner as PrintedType)];
  return kind === "object" && !optional ? [kind, mapped(inner as Record<string, PrintedType>, typeOf)] : "dynamic";
}

/** A group is a single block that is never null. */
function nestingOf(mode: PrintedNesting): EncodedNesting[1] {
  return mode === "group" ? "single" : mode;
}

function mapped<From, To>(
  record: Readonly<Record<string, From>> | undefined,
  convert: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record ?? {}).map(([name, value]) => [name, convert(value)]));
}
