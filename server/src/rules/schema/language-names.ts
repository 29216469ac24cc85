/** What Terraform or OpenTofu takes in its own blocks. */

const CONDITION = ["condition", "error_message"];
const DOCUMENTED = ["description", "type", "sensitive", "ephemeral", "deprecated", "depends_on"];

export const TOP_BLOCKS = [
  "terraform",
  "provider",
  "variable",
  "locals",
  "output",
  "module",
  "resource",
  "data",
  "ephemeral",
  "action",
  "check",
  "import",
  "moved",
  "removed",
];

export const UNLABELLED_BLOCKS = ["terraform", "locals", "import", "moved", "removed"];

export const ONLY_FOR_RESOURCES = [
  "create_before_destroy",
  "prevent_destroy",
  "ignore_changes",
  "replace_triggered_by",
];

export const RESERVED_IN_PROVIDER = ["count", "depends_on", "source"];

/** By the type of the block. */
export const OWN_NAMES: ReadonlyMap<string, readonly string[]> = new Map([
  ["variable", [...DOCUMENTED, "default", "nullable", "const", "validation"]],
  ["output", [...DOCUMENTED, "value", "precondition"]],
  ["lifecycle", [...ONLY_FOR_RESOURCES, "precondition", "postcondition", "action_trigger", "enabled", "destroy"]],
  ["validation", CONDITION],
  ["precondition", CONDITION],
  ["postcondition", CONDITION],
  ["dynamic", ["for_each", "iterator", "labels", "content"]],
]);

/** A `dynamic` block is left out, since Terraform may never decode it. */
export const REQUIRED: ReadonlyMap<string, readonly string[]> = new Map([
  ["output", ["value"]],
  ["validation", CONDITION],
  ["precondition", CONDITION],
  ["postcondition", CONDITION],
]);

/** What people carry over from the one block to the other. */
export const SWAPPED: ReadonlyMap<string, string> = new Map([
  ["variable.value", "default"],
  ["output.default", "value"],
]);
