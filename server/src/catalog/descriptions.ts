/**
 * What providers say of their types and arguments, for hover and completion. Analysis never asks.
 *
 * A provider's text is compressed, and has a line for each type like that of `schemas.ts`. A block is its own
 * description and an object of its members: an attribute's description, or the index of a nested block.
 */
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { readData } from "./data-files";
import { bundledProviderAt } from "./providers";
import { bundledSchemas, type ProviderSchemas, providerOfType, type SchemaKind } from "./schemas";

type DescribedBlock = readonly [description: string, members: Readonly<Record<string, string | number>>];

/** One provider's text takes megabytes, so it is held only until memory is next collected. */
const unpacked = new WeakMap<ProviderSchemas, WeakRef<Buffer>>();
let last: { key: string; schemas: ProviderSchemas; blocks: readonly DescribedBlock[] } | undefined;

/**
 * Of a type, or of the argument or block at a path in it. A `provider` block's type is the provider's name.
 * It is the provider's own text, often Markdown. Many have none, as most of aws and azurerm.
 * `kept` are the root's schemas of that provider, which describe it if it is not bundled.
 */
export function descriptionOf(
  kind: SchemaKind | "provider",
  type: string,
  path: readonly string[] = [],
  kept?: ProviderSchemas,
): string | undefined {
  const schemas = kept && !bundledProviderAt(kept.source) ? kept : bundledSchemas(providerOfType(type));
  const blocks = schemas ? blocksOf(schemas, kind, type) : [];
  let found: DescribedBlock | undefined = blocks.at(-1);
  for (const name of path) {
    const member: string | number | undefined = found && Object.hasOwn(found[1], name) ? found[1][name] : undefined;
    found = typeof member === "number" ? blocks[member] : [member ?? "", {}];
  }
  return found?.[0] || undefined;
}

/** As the last line of the schemas that a user keeps. The best compression would take seconds. */
export function packedDescriptions(text: string): string {
  const packed = brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });
  return `descriptions ${packed.toString("base64")}\n`;
}

function blocksOf(schemas: ProviderSchemas, kind: SchemaKind | "provider", type: string): readonly DescribedBlock[] {
  const key = kind === "provider" ? "provider " : `\n${kind} ${type} `;
  if (last?.key !== key || last.schemas !== schemas) {
    const text = textOf(schemas);
    const found = text.indexOf(key);
    const line = found < 0 ? undefined : text.toString("utf8", text.indexOf("[", found), text.indexOf("\n", found + 1));
    last = { key, schemas, blocks: line ? JSON.parse(line) : [] };
  }
  return last.blocks;
}

function textOf(schemas: ProviderSchemas): Buffer {
  const known = unpacked.get(schemas)?.deref();
  if (known) return known;
  const name = bundledProviderAt(schemas.source)?.name;
  // Not `.br`, which a web server may declare as an encoding, so that a browser unpacks it too.
  const packed = name
    ? readData(`descriptions/${name}.brotli`)
    : Buffer.from(schemas.packedDescriptions ?? "", "base64");
  const text = packed.length > 0 ? brotliDecompressSync(packed) : packed;
  unpacked.set(schemas, new WeakRef(text));
  return text;
}
