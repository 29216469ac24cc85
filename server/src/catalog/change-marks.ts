/**
 * What a change to each argument does, as `scripts/catalog/replacement.mjs` read it from the bundled providers.
 *
 * A provider's file has a line for each resource type: its name and a JSON object. That maps a path to letters, or to
 * letters and the argument's default. A path that is not there updates in place. The letters are:
 *
 *   y  replaces                                  i  the provider may see no difference between two values
 *   e  replaces, unless only empty values differ  u  unknown in every update, unless it is written
 *   s  replaces, unless only the spelling differs m  unknown or different in some updates
 *   p  perhaps replaces
 */
import { readData } from "./data-files";
import { bundledProviders, providerOfType } from "./schemas";

export type Mark = string | readonly [letters: string, fallback: string | number | boolean];

const files = new Map<string, string>();
const decoded = new Map<string, ReadonlyMap<string, Mark> | undefined>();

export function marksOf(type: string): ReadonlyMap<string, Mark> | undefined {
  if (decoded.has(type)) return decoded.get(type);
  const provider = providerOfType(type);
  if (!files.has(provider) && bundledProviders().some(({ name }) => name === provider)) {
    files.set(provider, `\n${readData(`changes/${provider}.txt`)}`);
  }
  const file = files.get(provider) ?? "";
  const start = file.indexOf(`\n${type} `);
  const line = start < 0 ? undefined : file.slice(start + type.length + 2, file.indexOf("\n", start + 1));
  decoded.set(type, line === undefined ? undefined : new Map(Object.entries<Mark>(JSON.parse(line))));
  return decoded.get(type);
}
