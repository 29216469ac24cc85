import type { Attribute, Block } from "../syntax/ast";
import { attributeOf, literalOf } from "../syntax/query";
import { byIdentity } from "../text/memo";
import type { Span } from "../text/span";

export type DeclarationKind =
  "resource" | "data" | "ephemeral" | "action" | "variable" | "local" | "output" | "module" | "provider" | "check";

/** One named thing in a module. It stays the same object while its text, and that of its overrides, does. */
export interface Declaration {
  readonly kind: DeclarationKind;
  /** Within its module: `aws_vpc.main`, `data.aws_region.now`, `var.x`, `local.x`, `output.x`, `module.m`, `provider.aws.east`. */
  readonly address: string;
  /** The resource type, or a provider's local name. Empty for the other kinds. */
  readonly type: string;
  /** For a provider, its alias or nothing. */
  readonly name: string;
  readonly nameSpan: Span;
  /** With overrides merged in. A local has a block of its own that holds its one attribute. */
  readonly block: Block;
  /** What override files declare for it, as written. */
  readonly overrides: readonly Declaration[];
}

const REPEATABLE = new Set(["resource", "data", "ephemeral", "module", "action"]);

/** The block's `count` or `for_each`. */
export const repetitionOf = byIdentity(({ kind, block }: Declaration): Attribute | undefined =>
  REPEATABLE.has(kind) ? block.attributes.find(({ name }) => name === "count" || name === "for_each") : undefined,
);

/** OpenTofu's `lifecycle { enabled = … }`, which gives a block one instance or none. */
const enabledOf = byIdentity(({ kind, block }: Declaration): Attribute | undefined => {
  const lifecycle = REPEATABLE.has(kind) ? block.blocks.find(({ type }) => type === "lifecycle") : undefined;
  return lifecycle?.attributes.find(({ name }) => name === "enabled");
});

/** The argument that decides how many instances a block has. */
export function expanderOf(declaration: Declaration): Attribute | undefined {
  return repetitionOf(declaration) ?? enabledOf(declaration);
}

/** Of a variable or an output. */
export function isMarkedSensitive(block: Block): boolean {
  return literalOf(attributeOf(block, "sensitive")?.value) === true;
}

export function isValidated({ block }: Declaration): boolean {
  return block.blocks.some(({ type }) => type === "validation");
}
