/** `depends_on` takes fixed addresses of whole objects or instances, and nothing else. */

import { type Message, say } from "../../messages/say";
import { namedBy } from "../../resolve/address";
import { unquoted } from "../../resolve/references";
import type { Expression } from "../../syntax/ast";
import { unwrapped } from "../../syntax/query";
import { isJson, spanIn, textOf } from "../../text/span";

export interface EntryFault {
  readonly message: Message;
  /** A valid entry that waits for the same thing. */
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
  if (!named) return { message: say("depends-on-invalid.not-an-address") };
  if (named.kind === "action") return { message: say("depends-on-invalid.action") };

  const isValue = named.kind === "variable" || named.kind === "local";
  const allowed = isValue
    ? 0
    : Number(named.key !== undefined) + Number(named.kind === "module" && named.member !== undefined);
  const instead = textOf(spanIn(named.source, named.start, named.steps[allowed - 1]?.end ?? named.end));
  const extra = named.steps[allowed];
  if (extra?.kind === "attribute" || (extra && (isValue || allowed > 0)))
    return { message: say("depends-on-invalid.attribute", { instead }), instead };
  if (extra)
    return {
      message: say("depends-on-invalid.computed-key", { instead }),
      instead,
    };
  return inner === written || isJson(entry)
    ? undefined
    : { message: say("depends-on-invalid.expression", { instead }), instead };
}
