/** Where a block writes a provider's alias. Its address is that of a `provider` block, as in `provider.aws.east`. */
import { declarationsOf } from "../../module/declare";
import { providerNamedBy } from "../../module/providers";
import { aliasesIn, dotted } from "../../resolve/provider-names";
import type { Block, Expression } from "../../syntax/ast";
import { attributeOf, blocksOf } from "../../syntax/query";
import { type Span, spanIn, textOf } from "../../text/span";
import type { Mention, Name } from "./name";

export const NAME_A_PROVIDER = new Set(["resource", "data", "ephemeral", "action", "import"]);

export function isAlias({ address }: Name): boolean {
  return address.startsWith("provider.");
}

/** The keys of a call's `providers` are names of the called module, where that is in sight. */
export function aliasesInBlock(block: Block, dir: string, calledDir: string | undefined): Mention[] {
  if (block.type === "check") return blocksOf(block, "data").flatMap((each) => aliasesInBlock(each, dir, undefined));
  if (NAME_A_PROVIDER.has(block.type)) return usedAt(attributeOf(block, "provider")?.value, dir);
  if (block.type === "provider") {
    const [own, written] = [declarationsOf(block)[0], attributeOf(block, "alias")?.value];
    return own?.name && written ? [declaredAt(written, own.address, dir)] : [];
  }
  if (block.type === "terraform")
    return blocksOf(block, "required_providers")
      .flatMap(({ attributes }) => attributes.flatMap(aliasesIn))
      .flatMap(({ name, span }) => (name.includes(".") ? declaredAt(span, `provider.${name}`, dir) : []));
  const passed = block.type === "module" ? attributeOf(block, "providers")?.value : undefined;
  const entries = passed?.kind === "object" ? passed.items : [];
  return entries.flatMap(({ key, value }) => [...usedAt(key, calledDir), ...usedAt(value, dir)]);
}

function declaredAt(written: Span, address: string, dir: string): Mention {
  return { dir, address, span: lastIn(written, address.slice(address.lastIndexOf(".") + 1)), role: "declaration" };
}

function usedAt(written: Expression | undefined, dir: string | undefined): Mention[] {
  const named = written && providerNamedBy(written);
  if (!written || !named?.alias || dir === undefined) return [];
  // OpenTofu's `aws.by_region[each.key]` goes on after the alias.
  const span = lastIn(written.kind === "access" ? (written.steps[0] ?? written) : written, named.alias);
  return [{ dir, address: `provider.${dotted(named)}`, span, role: "use" }];
}

/** Where escapes spell the alias, it is all between the quotes or after the dot. */
function lastIn(written: Span, alias: string): Span {
  const text = textOf(written);
  const at = text.lastIndexOf(alias);
  const [start, end] = at < 0 ? [Math.max(text.indexOf("."), 0) + 1, text.length - 1] : [at, at + alias.length];
  return spanIn(written.source, written.start + start, written.start + end);
}
