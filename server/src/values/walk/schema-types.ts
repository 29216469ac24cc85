import {
  type BlockSchema,
  type BundledProvider,
  bundledProviders,
  type NestedBlockSchema,
  providerOfType,
  type SchemaType,
  schemaOf,
} from "../../catalog/schemas";
import type { Declaration } from "../../module/declaration";
import type { Module } from "../../module/module";
import { providerOf, providerSourceOf } from "../../module/providers";
import type { ModuleUse } from "../../resolve/module-use";
import { allows, constraintsOn, modulesOf } from "../../resolve/versions";
import { byIdentity } from "../../text/memo";
import { BOOL, DYNAMIC, NUMBER, objectType, STRING, type Type } from "../domain/types";

const SIMPLE = { string: STRING, number: NUMBER, bool: BOOL, dynamic: DYNAMIC };

/** Nothing where the type belongs to another provider than the bundled one of that name. */
export function bundledProviderOf(module: Module, declaration: Declaration): BundledProvider | undefined {
  return bundledProviderFor(
    providerSourceOf(module, providerOf(declaration).localName),
    providerOfType(declaration.type),
  );
}

/** `name` is the prefix of a type. */
export function bundledProviderFor(written: string, name: string): BundledProvider | undefined {
  const source = written.replace(/^opentofu\/|-beta$/g, "");
  return bundledProviders().find(
    (each) => each.name === name && (name === "terraform" || [each.source, each.name].includes(source)),
  );
}

export function schemaFor(module: Module, declaration: Declaration): BlockSchema | undefined {
  const { kind, type } = declaration;
  const hasSchema = (kind === "resource" || kind === "data") && bundledProviderOf(module, declaration);
  return hasSchema ? schemaOf(kind, type) : undefined;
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

export function typeFrom(type: SchemaType): Type {
  if (typeof type === "string") return SIMPLE[type];
  if (type[0] !== "object") return { kind: type[0], element: typeFrom(type[1]) };
  return objectType(Object.entries(type[1]).map(([name, part]) => [name, typeFrom(part)]));
}

export const typeOfBlock = byIdentity(
  ({ attributes, blocks }: BlockSchema): Type =>
    objectType([
      ...[...attributes].map(([name, { type }]) => [name, typeFrom(type)] as const),
      ...[...blocks].map(([name, nested]) => [name, typeOfNested(nested)] as const),
    ]),
);

export function typeOfNested({ nesting, block }: NestedBlockSchema): Type {
  return nesting === "single" ? typeOfBlock(block) : { kind: nesting, element: typeOfBlock(block) };
}
