/**
 * Which bundled schema describes a block. That follows from its provider's source, and not from the type's name alone:
 * `aws_vpc` of `acme/aws` has none. A root's versions then tell how far the schema can be trusted.
 */
import type { Declaration } from "../module/declaration";
import type { Module } from "../module/module";
import { providerOf, providerSourceOf } from "../module/providers";
import type { ModuleUse } from "../resolve/module-use";
import { allows, constraintsOn, modulesOf } from "../resolve/versions";
import { type BlockSchema, type BundledProvider, bundledProviders, providerOfType, schemaOf } from "./schemas";

/** OpenTofu's builds of HashiCorp's providers count as the same, and so does google-beta as google. */
export function bundledProviderAt(source: string): BundledProvider | undefined {
  const original = source.replace(/^opentofu\//, "hashicorp/").replace(/-beta$/, "");
  return bundledProviders().find((each) => each.source === original);
}

/** The bundled provider that serves a type when a block takes it from this source. Terraform's own types need none. */
export function bundledProviderFor(source: string, type: string): BundledProvider | undefined {
  const prefix = providerOfType(type);
  const provider =
    prefix === "terraform" ? bundledProviders().find(({ name }) => name === prefix) : bundledProviderAt(source);
  return provider?.name === prefix ? provider : undefined;
}

export function bundledProviderOf(module: Module, declaration: Declaration): BundledProvider | undefined {
  return bundledProviderFor(providerSourceOf(module, providerOf(declaration).localName), declaration.type);
}

export function schemaFor(module: Module, declaration: Declaration): BlockSchema | undefined {
  const { kind, type } = declaration;
  const hasType = kind === "resource" || kind === "data" || kind === "ephemeral";
  return hasType && bundledProviderOf(module, declaration) ? schemaOf(kind, type) : undefined;
}

/** The bundled providers of which a root uses another major version, by its lock file or else its constraints. */
export function otherMajorsIn(uses: readonly ModuleUse[], locked: ReadonlyMap<string, string>): Set<BundledProvider> {
  const modules = modulesOf(uses);
  const isOther = ({ source, version }: BundledProvider): boolean => {
    const constraints = [source, `${source}-beta`].flatMap((each) => locked.get(each) ?? constraintsOn(modules, each));
    return !allows(constraints, `${Number.parseInt(version, 10)}.x`);
  };
  return new Set(bundledProviders().filter(isOther));
}
