/** The objects inside a block's value, whether the schema has them as nested blocks or as the type of an attribute. */
import type { AttributeSchema, BlockSchema, SchemaType } from "../../catalog/schemas";
import { byIdentity } from "../../text/memo";

export type Collection = "list" | "set" | "map";

/** Objects of one schema, inside these collections, the outermost first. */
export interface Objects {
  readonly within: readonly Collection[];
  readonly schema: BlockSchema;
}

/** Nothing where the member is a plain value, or does not exist. */
export function objectsAt({ attributes, blocks }: BlockSchema, name: string): Objects | undefined {
  const nested = blocks.get(name) ?? attributes.get(name)?.nested;
  if (nested) return { within: nested.nesting === "single" ? [] : [nested.nesting], schema: nested.block };
  const within: Collection[] = [];
  for (let type = attributes.get(name)?.type; typeof type === "object"; type = type[1]) {
    if (type[0] === "object") return { within, schema: schemaOfObject(type[1]) };
    within.push(type[0]);
  }
  return undefined;
}

export function hasMember({ attributes, blocks }: BlockSchema, name: string): boolean {
  return attributes.has(name) || blocks.has(name);
}

export function membersOf({ attributes, blocks }: BlockSchema): string[] {
  return [...attributes.keys(), ...blocks.keys()];
}

const OPTIONAL = {
  required: false,
  optional: true,
  computed: false,
  sensitive: false,
  deprecated: false,
  writeOnly: false,
};

const schemaOfObject = byIdentity(
  (types: object): BlockSchema => ({
    attributes: new Map(
      Object.entries(types).map(([name, type]: [string, SchemaType]): [string, AttributeSchema] => [
        name,
        { ...OPTIONAL, type },
      ]),
    ),
    blocks: new Map(),
    sdk: false,
    deprecated: false,
  }),
);
