/**
 * The schemas of the bundled providers, as `scripts/catalog/schemas.mjs` wrote them.
 *
 * A provider's file has one line for each type: its kind, its name and a JSON
 * list of its distinct blocks, innermost first. The file stays a buffer, and
 * only the lines that are asked for are decoded.
 *
 * A configuration may use another version of the provider, so what a schema
 * lacks is not thereby an error.
 */
import { readData } from "./data-files";

export type SchemaKind = "resource" | "data" | "ephemeral";

/** A type as Terraform writes it in JSON. */
export type SchemaType =
  | "string"
  | "number"
  | "bool"
  | "dynamic"
  | readonly ["list" | "set" | "map", SchemaType]
  | readonly ["object", Readonly<Record<string, SchemaType>>];

export interface AttributeSchema {
  readonly type: SchemaType;
  readonly required: boolean;
  readonly optional: boolean;
  readonly computed: boolean;
  readonly sensitive: boolean;
  readonly deprecated: boolean;
  readonly writeOnly: boolean;
}

export interface NestedBlockSchema {
  readonly nesting: "single" | "list" | "set";
  /** Framework resources check their bounds in code, so theirs read as none. */
  readonly minItems: number;
  /** `Infinity` where there is no bound. */
  readonly maxItems: number;
  readonly deprecated: boolean;
  readonly block: BlockSchema;
}

export interface BlockSchema {
  readonly attributes: ReadonlyMap<string, AttributeSchema>;
  readonly blocks: ReadonlyMap<string, NestedBlockSchema>;
  /** Its type is built on the plugin SDK, not the framework, which shows in an `id` that is optional and computed. */
  readonly sdk: boolean;
}

export interface BundledProvider {
  /** The prefix of its types. */
  readonly name: string;
  readonly source: string;
  readonly version: string;
}

type EncodedAttribute = string | [flags: string, type: SchemaType];
type EncodedNesting = [
  place: number,
  nesting: NestedBlockSchema["nesting"],
  min: number,
  max: number,
  deprecated?: true,
];
type EncodedBlock = [Record<string, EncodedAttribute>, Record<string, EncodedNesting>];

let providers: readonly BundledProvider[] | undefined;
const files = new Map<string, Buffer>();
const decoded = new Map<string, BlockSchema | undefined>();

export function bundledProviders(): readonly BundledProvider[] {
  providers ??= JSON.parse(readData("schemas/providers.json").toString()) as BundledProvider[];
  return providers;
}

/** The provider that a type implies: `aws` for `aws_vpc`. */
export function providerOfType(type: string): string {
  return type.split("_", 1)[0] ?? type;
}

/** By the type's name alone. For a block that someone wrote, use `schemaFor`, which checks its provider's source. */
export function schemaOf(kind: SchemaKind, type: string): BlockSchema | undefined {
  return lookUp(`${kind} ${type} `, type);
}

/** What a `provider` block takes. */
export function providerSchemaOf(name: string): BlockSchema | undefined {
  return lookUp(`provider ${name} `, name);
}

/** In alphabetical order. */
export function typesOf(kind: SchemaKind, provider: string): string[] {
  const text = fileOf(provider)?.toString() ?? "";
  return text.match(new RegExp(`(?<=^${kind} )\\S+`, "gm")) ?? [];
}

function fileOf(provider: string): Buffer | undefined {
  if (!files.has(provider) && bundledProviders().some(({ name }) => name === provider)) {
    files.set(provider, readData(`schemas/${provider}.txt`));
  }
  return files.get(provider);
}

function lookUp(key: string, type: string): BlockSchema | undefined {
  const known = decoded.get(key);
  if (known || decoded.has(key)) return known;
  const file = fileOf(providerOfType(type));
  // The JSON holds no spaces, so a key can match only at the start of a line.
  const start = file?.indexOf(key) ?? -1;
  const line = start < 0 ? undefined : file?.toString("utf8", start + key.length, file.indexOf("\n", start));
  const schema = line === undefined ? undefined : decode(JSON.parse(line));
  decoded.set(key, schema);
  return schema;
}

function decode(encoded: readonly EncodedBlock[]): BlockSchema | undefined {
  const sdk = encoded.at(-1)?.[0].id === "oc";
  const done: BlockSchema[] = [];
  for (const [plain, nested] of encoded) {
    const blocks = new Map<string, NestedBlockSchema>();
    for (const [name, [place, nesting, minItems, max, deprecated = false]] of Object.entries(nested)) {
      const block = done[place];
      const maxItems = nesting === "single" ? 1 : max || Number.POSITIVE_INFINITY;
      if (block) blocks.set(name, { nesting, minItems, maxItems, deprecated, block });
    }
    const attributes = new Map(Object.entries(plain).map(([name, attribute]) => [name, decodeAttribute(attribute)]));
    done.push({ attributes, blocks, sdk });
  }
  return done.at(-1);
}

function decodeAttribute(encoded: EncodedAttribute): AttributeSchema {
  const [flags, type] = typeof encoded === "string" ? ([encoded, "string"] as const) : encoded;
  return {
    type,
    required: flags.includes("r"),
    optional: flags.includes("o"),
    computed: flags.includes("c"),
    sensitive: flags.includes("s"),
    deprecated: flags.includes("d"),
    writeOnly: flags.includes("w"),
  };
}
