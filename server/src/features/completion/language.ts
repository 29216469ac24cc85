/** The blocks and arguments of the language itself. */

export interface Items {
  readonly arguments?: readonly string[];
  readonly blocks?: readonly string[];
}

const REPEATED = ["count", "for_each", "depends_on"];
const CONDITION: Items = { arguments: ["condition", "error_message"] };
const READ: Items = { arguments: [...REPEATED, "provider"], blocks: ["lifecycle", "dynamic"] };

/** By the type of the block, and under `""` for a file. */
export const ITEMS: ReadonlyMap<string, Items> = new Map(
  Object.entries({
    "": {
      blocks: [
        ...["resource", "data", "ephemeral", "module", "variable", "locals", "output"],
        ...["provider", "terraform", "import", "moved", "removed", "check"],
      ],
    },
    resource: { ...READ, blocks: ["lifecycle", "dynamic", "provisioner", "connection"] },
    data: READ,
    ephemeral: READ,
    module: { arguments: ["source", "version", "providers", ...REPEATED] },
    variable: {
      arguments: ["type", "default", "description", "sensitive", "nullable", "ephemeral"],
      blocks: ["validation"],
    },
    output: { arguments: ["value", "description", "sensitive", "ephemeral", "depends_on"], blocks: ["precondition"] },
    provider: { arguments: ["alias"] },
    terraform: { arguments: ["required_version"], blocks: ["required_providers", "backend", "cloud"] },
    import: { arguments: ["to", "id", "identity", "for_each", "provider"] },
    moved: { arguments: ["from", "to"] },
    removed: { arguments: ["from"], blocks: ["lifecycle"] },
    check: { blocks: ["assert", "data"] },
    lifecycle: {
      arguments: ["create_before_destroy", "prevent_destroy", "ignore_changes", "replace_triggered_by"],
      blocks: ["precondition", "postcondition"],
    },
    dynamic: { arguments: ["for_each", "iterator"], blocks: ["content"] },
    validation: CONDITION,
    precondition: CONDITION,
    postcondition: CONDITION,
    assert: CONDITION,
  }),
);

export const LABEL_COUNTS: ReadonlyMap<string, number> = new Map([
  ...["resource", "data", "ephemeral"].map((type): [string, number] => [type, 2]),
  ...["module", "variable", "output", "provider", "check", "dynamic", "provisioner", "backend"].map(
    (type): [string, number] => [type, 1],
  ),
]);

export const LITERALS = ["true", "false", "null"];

export const TYPE_WORDS = ["string", "number", "bool", "any", "list", "set", "map", "object", "tuple", "optional"];
