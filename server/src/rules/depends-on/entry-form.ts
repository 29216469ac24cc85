/** `depends_on` takes fixed addresses of whole objects or instances, and nothing else. */
import { namedBy } from "../../resolve/address";
import { unquoted } from "../../resolve/references";
import type { Expression } from "../../syntax/ast";
import { unwrapped } from "../../syntax/query";
import { isJson, spanIn, textOf } from "../../text/span";

export interface EntryFault {
  readonly message: string;
  /** The entry that waits for the same. */
  readonly instead?: string | undefined;
}

/** Terraform accepts these, though they wait for nothing. */
const TOLERATED = new Set(["path", "terraform", "tofu", "self"]);

export function faultOfEntry(entry: Expression): EntryFault | undefined {
  const written = unquoted(entry);
  const inner = unwrapped(written);
  const base = inner.kind === "access" ? inner.base : undefined;
  if (written.kind === "broken" || (base?.kind === "name" && TOLERATED.has(base.name))) return undefined;
  const named = namedBy(inner);
  if (!named)
    return { message: "depends_on takes the address of a resource, module, variable or local, and this is none." };
  if (named.kind === "action") return { message: "Nothing can wait for an action. Trigger it from a lifecycle block." };

  const isValue = named.kind === "variable" || named.kind === "local";
  const allowed = isValue
    ? 0
    : Number(named.key !== undefined) + Number(named.kind === "module" && named.member !== undefined);
  const instead = textOf(spanIn(named.source, named.start, named.steps[allowed - 1]?.end ?? named.end));
  const extra = named.steps[allowed];
  if (extra?.kind === "attribute" || (extra && (isValue || allowed > 0)))
    return { message: `depends_on waits for whole objects, not for their attributes. Write ${instead}.`, instead };
  if (extra)
    return {
      message: `depends_on is read before any value is known, so it takes no computed key or splat. Write ${instead}, which waits for every instance.`,
      instead,
    };
  return inner === written || isJson(entry)
    ? undefined
    : { message: `depends_on takes plain addresses, not expressions. Write ${instead}.`, instead };
}
