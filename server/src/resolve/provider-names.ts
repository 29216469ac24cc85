/** The providers that a module requires, and the configurations that its blocks can name. */
import type { Module } from "../module/module";
import { providerNamedBy, requirementsOf } from "../module/providers";
import type { Attribute } from "../syntax/ast";
import { attributeOf, nameSpanOf, stringOf } from "../syntax/query";
import type { Span } from "../text/span";
import { providersIn } from "./providers";

export interface ProviderName {
  /** `aws` or `aws.east`. */
  readonly name: string;
  readonly span: Span;
}

/** Each once: at its `provider` block, or else in `required_providers`. */
export function providerNamesIn(module: Module): ProviderName[] {
  const configured = providersIn(module).map(({ type, name, nameSpan, block }) => ({
    name: dotted({ localName: type, alias: name }),
    span: attributeOf(block, "alias")?.value ?? nameSpan,
  }));
  const required = requirementsOf(module).flatMap((entry) => [
    { name: entry.name, span: nameSpanOf(entry) },
    ...aliasesIn(entry),
  ]);
  return [...new Map([...required, ...configured].map((each) => [each.name, each])).values()];
}

export function dotted({ localName, alias }: { readonly localName: string; readonly alias: string }): string {
  return alias ? `${localName}.${alias}` : localName;
}

export function aliasesIn({ value }: Attribute): ProviderName[] {
  const items = value.kind === "object" ? value.items : [];
  const list = items.find(({ key }) => stringOf(key) === "configuration_aliases")?.value;
  return (list?.kind === "tuple" ? list.items : []).flatMap((span) => {
    const named = providerNamedBy(span);
    return named ? { name: dotted(named), span } : [];
  });
}
