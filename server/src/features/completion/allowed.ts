/** The places where Terraform refuses most references. */
import { CONSTANT_ARGUMENTS } from "../../module/constant-arguments";
import type { Declaration } from "../../module/declaration";
import type { Dialect } from "../../module/files";
import { attributeOf, blocksOf, literalOf } from "../../syntax/query";
import { textOf } from "../../text/span";
import type { InExpression } from "./context";

export type Allowed =
  | { readonly only: "literals" }
  /** `count.index` and `each.key`. */
  | { readonly only: "own-key" }
  | {
      /** `blocks` are named as a whole, and `values` are read. */
      readonly only: "blocks" | "values";
      takes(declaration: Declaration): boolean;
      readonly refusesEachValue?: boolean;
    };

function among(...kinds: Declaration["kind"][]): (declaration: Declaration) => boolean {
  return ({ kind }) => kinds.includes(kind);
}

const ALSO_CONSTANT = ["lifecycle.destroy", "provider.alias", "output.type", "output.deprecated"];
const isNameable = among("resource", "data", "ephemeral", "module", "variable", "local");
const LITERALS: Allowed = { only: "literals" };
/** OpenTofu reads these before any resource. */
const EARLY: Allowed = { only: "values", takes: among("variable", "local") };
/** Terraform reads these during `init`. */
const AT_INIT: Allowed = {
  only: "values",
  takes: ({ kind, block }) =>
    kind === "local" || (kind === "variable" && literalOf(attributeOf(block, "const")?.value) === true),
};
const AT_DESTROY: Allowed = { only: "values", takes: () => false, refusesEachValue: true };

/** `own` is the declaration that is being written. */
export function allowedAt(context: InExpression, own: Declaration | undefined, dialect: Dialect): Allowed {
  const { blocks, argument, chain, slot } = context;
  const [top, inner] = blocks.map(({ type }) => type);
  const isTofu = dialect === "opentofu";
  if (top === "terraform")
    return inner === "encryption" || (isTofu && (inner === "backend" || inner === "cloud")) ? EARLY : LITERALS;
  if (top === "variable" && !inner) return LITERALS;

  // Deeper down, a provider's own block may be called `output` or `module`.
  const block = blocks.length === 1 || (blocks.length === 2 && inner === "lifecycle") ? (inner ?? top ?? "") : "";
  const place = `${block}.${argument}`;
  const isInKey = slot.some(({ into }) => into === "other");
  // Whether OpenTofu evaluates this one depends on its version.
  if (place === "lifecycle.prevent_destroy" && isTofu) return EARLY;
  if (Object.hasOwn(CONSTANT_ARGUMENTS, block) && CONSTANT_ARGUMENTS[block]?.includes(argument)) return LITERALS;
  if (ALSO_CONSTANT.includes(place)) return LITERALS;
  if (place === "module.source" || place === "module.version") return isTofu ? EARLY : AT_INIT;
  if (place === "lifecycle.replace_triggered_by")
    return isInKey ? { only: "own-key" } : { only: "blocks", takes: among("resource") };
  if (argument === "depends_on" && (inner ? top === "check" : top !== "locals")) {
    // Waiting for a variable or a local is valid but seldom meant, so they come only after their dot.
    const takes = chain.length > 0 ? isNameable : among("resource", "data", "ephemeral", "module");
    return isInKey ? LITERALS : { only: "blocks", takes };
  }
  return runsAtDestroy(context, own) ? AT_DESTROY : { only: "values", takes: isNameable };
}

/** A resource's `connection` serves its provisioners, so their limits hold there too. */
function runsAtDestroy({ blocks: [, inner] }: InExpression, own: Declaration | undefined): boolean {
  if (inner?.type === "provisioner") return inner.written.get("when") === "destroy";
  if (inner?.type !== "connection" || !own) return false;
  return blocksOf(own.block, "provisioner").some((provisioner) => {
    const when = attributeOf(provisioner, "when");
    return when !== undefined && textOf(when.value) === "destroy";
  });
}
