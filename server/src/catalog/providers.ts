/**
 * Which schema describes a block. That follows from its provider's source, and not from the type's name alone:
 * `aws_vpc` of `acme/aws` has none. A root's versions then tell how far the schema can be trusted.
 */
import type { Declaration } from "../module/declaration";
import type { Module } from "../module/module";
import { providerOf, providerSourceOf } from "../module/providers";
import { EAGER_DATA, Table } from "../query/query";
import { byIdentity, cached } from "../text/memo";
import {
  type BlockSchema,
  type BundledProvider,
  bundledProviders,
  bundledSchemas,
  type ProviderSchemas,
  providerOfType,
  schemaOf,
} from "./schemas";
import { distanceOf, type Fit, fitOf, UNVERSIONED, type VersionsOfRoot, wantedOf } from "./version-fit";

const BUILT_IN = "terraform.io/builtin/terraform";

/** The best schemas that there are for a provider of one root, and how well they fit the version that it uses. */
export interface TrustedProvider extends Fit {
  readonly schemas: ProviderSchemas;
}

export interface TrustedSchema extends TrustedProvider {
  /** Nothing where the provider has no such type. */
  readonly schema: BlockSchema | undefined;
}

/** Each answer may change. */
export interface ProvidersOfRoot extends VersionsOfRoot {
  /** From the files that the settings name. */
  named(): readonly ProviderSchemas[];
  /** What `tfstrata schemas` has kept for this user. */
  cached(source: string, version: string): readonly ProviderSchemas[];
}

/** The providers of one root. Whoever asks is run again when its lock file or its constraints change the answer. */
export class RootProviders {
  private readonly bySource = new Table((source: string) => this.find(source), {
    isEager: true,
    equals: (a, b) =>
      a?.schemas === b?.schemas &&
      a?.trust === b?.trust &&
      a?.isOtherMajor === b?.isOtherMajor &&
      a?.mayBeNewer === b?.mayBeNewer &&
      a?.rootVersion === b?.rootVersion &&
      a?.constraints.join() === b?.constraints.join() &&
      a?.rootIsNewer === b?.rootIsNewer,
  });

  private readonly versions = new Table((source: string) => {
    const { version, constraints } = wantedOf(this.root, source);
    return version ? [version] : [...new Set(constraints)];
  }, EAGER_DATA);

  constructor(private readonly root: ProvidersOfRoot) {}

  /** Takes a source such as `hashicorp/aws`. Nothing where no schema of it is known. */
  at(source: string): TrustedProvider | undefined {
    return this.bySource.get(source);
  }

  /** The version that the root locks or pins, or else its constraints. The provider needs no schema. */
  versionsOf(source: string): readonly string[] {
    return this.versions.get(source);
  }

  /** Of the provider that a block with this type takes from this source. Terraform's own types need no source. */
  serving(source: string, type: string): TrustedProvider | undefined {
    return this.at(source === "hashicorp/terraform" && providerOfType(type) === "terraform" ? BUILT_IN : source);
  }

  /** For a resource, a data source, an ephemeral resource or a `provider` block. */
  schemaFor(module: Module, declaration: Declaration): TrustedSchema | undefined {
    const { kind, type } = declaration;
    if (kind === "provider") {
      const provider = this.at(providerSourceOf(module, type));
      return provider && withSchema(provider, provider.schemas.configuration);
    }
    if (kind !== "resource" && kind !== "data" && kind !== "ephemeral") return undefined;
    const provider = this.serving(providerSourceOf(module, providerOf(declaration).localName), type);
    return provider && withSchema(provider, provider.schemas.schemaOf(kind, type));
  }

  /** On the version of a block's provider. */
  constraintsFor(module: Module, declaration: Declaration): readonly string[] {
    return this.schemaFor(module, declaration)?.constraints ?? [];
  }

  /** Whether the root uses another major version of a block's provider than the bundled one. */
  differsFromBundled(module: Module, declaration: Declaration): boolean {
    const { schemas, isOtherMajor } = this.schemaFor(module, declaration) ?? {};
    const bundled = schemas && bundledProviderAt(schemas.source);
    return !!bundled && (isOtherMajor || Number.parseInt(schemas.version, 10) !== Number.parseInt(bundled.version, 10));
  }

  private find(source: string): TrustedProvider | undefined {
    const bundled = bundledProviderAt(source === "builtin/terraform" ? BUILT_IN : source);
    const ours = bundled && bundledSchemas(bundled.name);
    // Terraform's own types gain an argument now and then, and nothing locks its version.
    if (ours?.source === BUILT_IN) return { schemas: ours, ...UNVERSIONED };
    const wanted = wantedOf(this.root, source);
    const fitted = (schemas: ProviderSchemas): TrustedProvider => ({ schemas, ...fitOf(schemas.version, wanted) });
    const named = this.root.named().filter((each) => each.source === source);
    const candidates = named.map(fitted);
    if (ours) {
      const fit = fitOf(ours.version, wanted, bundled.hasLaterMajor);
      // google-beta has all that google has, and more.
      candidates.push({ schemas: ours, ...fit, trust: source.endsWith("-beta") ? "unsure" : fit.trust });
    }
    if (wanted.version && !candidates.some(({ trust }) => trust === "exact"))
      candidates.push(...this.root.cached(source, wanted.version).map(fitted));
    return candidates.sort((a, b) => distanceOf(a) - distanceOf(b))[0];
  }
}

const madeFor = byIdentity((_provider: TrustedProvider) => new Map<BlockSchema | undefined, TrustedSchema>());

/** Several rules ask for each block, so the pair is made once. */
function withSchema(provider: TrustedProvider, schema: BlockSchema | undefined): TrustedSchema {
  return cached(madeFor(provider), schema, () => ({ ...provider, schema }));
}

/** OpenTofu's builds of HashiCorp's providers count as the same, and so does google-beta as google. */
export function bundledProviderAt(source: string): BundledProvider | undefined {
  const original = source.replace(/^opentofu\//, "hashicorp/").replace(/-beta$/, "");
  return bundledProviders().find((each) => each.source === original || each.formerSource === original);
}

/** The bundled provider that serves a type when a block takes it from this source. Terraform's own types need none. */
function bundledProviderFor(source: string, type: string): BundledProvider | undefined {
  const prefix = providerOfType(type);
  const provider =
    prefix === "terraform" ? bundledProviders().find(({ name }) => name === prefix) : bundledProviderAt(source);
  return provider?.name === prefix ? provider : undefined;
}

function bundledProviderOf(module: Module, declaration: Declaration): BundledProvider | undefined {
  return bundledProviderFor(providerSourceOf(module, providerOf(declaration).localName), declaration.type);
}

/** The bundled one, whatever version a root uses. */
export function schemaFor(module: Module, declaration: Declaration): BlockSchema | undefined {
  const { kind, type } = declaration;
  const hasType = kind === "resource" || kind === "data" || kind === "ephemeral";
  return hasType && bundledProviderOf(module, declaration) ? schemaOf(kind, type) : undefined;
}
