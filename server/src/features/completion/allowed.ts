/** The places where Terraform refuses most references. */
import type { Dialect } from "../../module/files";
import type { InValue } from "./context";

export type Allowed =
  | { readonly only: "literals" }
  /** `blocks` are named as a whole, and `values` are read. */
  | { readonly only: "blocks" | "values"; readonly kinds: readonly string[] };

const LITERALS: Allowed = { only: "literals" };
/** Read before any resource is. */
const EARLY: Allowed = { only: "values", kinds: ["variable", "local"] };
const ANY_VALUE: Allowed = { only: "values", kinds: ["resource", "data", "ephemeral", "module", "variable", "local"] };

const CONSTANT =
  /^(?:output\.(?:description|sensitive|ephemeral)|lifecycle\.(?:create_before_)?destroy|provider\.alias)$/;

export function allowedAt({ blocks, argument, slot }: InValue, dialect: Dialect): Allowed {
  const place = `${blocks.at(-1)?.type}.${argument}`;
  const top = blocks[0]?.type;
  const isInKey = slot.some(({ into }) => into === "other");
  if (CONSTANT.test(place) || (top === "variable" && blocks.length === 1)) return LITERALS;
  if (top === "terraform" || place === "lifecycle.prevent_destroy")
    return dialect === "opentofu" || blocks[1]?.type === "encryption" ? EARLY : LITERALS;
  if (place === "module.source" || place === "module.version") return EARLY;
  if (argument === "depends_on" && top !== "locals")
    return isInKey ? LITERALS : { only: "blocks", kinds: ["resource", "data", "ephemeral", "module"] };
  if (place === "lifecycle.replace_triggered_by" && !isInKey) return { only: "blocks", kinds: ["resource"] };
  const runsAtDestroy = blocks.some(({ type, written }) => type === "provisioner" && written.get("when") === "destroy");
  return runsAtDestroy ? { only: "values", kinds: [] } : ANY_VALUE;
}
