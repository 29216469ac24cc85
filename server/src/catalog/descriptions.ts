/**
 * What providers say of their types and arguments, for hover and completion. Analysis never asks.
 *
 * A provider's text is compressed, and has a line for each type like that of `schemas.ts`. A block is its own
 * description and an object of its members: an attribute's description, or the index of a nested block.
 */
import { brotliDecompressSync } from "node:zlib";
import { readData } from "./data-files";
import { bundledSchemas, providerOfType, type SchemaKind } from "./schemas";

type DescribedBlock = readonly [description: string, members: Readonly<Record<string, string | number>>];

/** One provider's text takes megabytes, so it is held only until memory is next collected. */
const unpacked = new Map<string, WeakRef<Buffer>>();
let last: { readonly key: string; readonly blocks: readonly DescribedBlock[] } | undefined;

/**
 * Of a type, or of the argument or block at a path in it. A `provider` block's type is the provider's name.
 * It is the provider's own text, often Markdown. Many have none, as most of aws and azurerm.
 */
export function descriptionOf(
  kind: SchemaKind | "provider",
  type: string,
  path: readonly string[] = [],
): string | undefined {
  const blocks = blocksOf(kind, type);
  let found: DescribedBlock | undefined = blocks.at(-1);
  for (const name of path) {
    const member: string | number | undefined = found && Object.hasOwn(found[1], name) ? found[1][name] : undefined;
    found = typeof member === "number" ? blocks[member] : [member ?? "", {}];
  }
  return found?.[0] || undefined;
}

function blocksOf(kind: SchemaKind | "provider", type: string): readonly DescribedBlock[] {
  const key = `${kind === "provider" ? "" : "\n"}${kind} ${type} `;
  if (last?.key !== key) {
    const text = textOf(providerOfType(type));
    const start = text?.indexOf(key) ?? -1;
    const line = start < 0 ? undefined : text?.toString("utf8", start + key.length, text.indexOf("\n", start + 1));
    last = { key, blocks: line ? JSON.parse(line) : [] };
  }
  return last.blocks;
}

function textOf(provider: string): Buffer | undefined {
  if (!bundledSchemas(provider)) return undefined;
  const text = unpacked.get(provider)?.deref() ?? brotliDecompressSync(readData(`descriptions/${provider}.br`));
  unpacked.set(provider, new WeakRef(text));
  return text;
}
