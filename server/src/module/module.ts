/** A folder's files as its declarations, with override files merged in. Nothing here looks at another folder. */
import type { Block, Expression } from "../syntax/ast";
import { attributeOf, blocksOf, stringOf } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import { groupedBy } from "../text/groups";
import { byIdentity } from "../text/memo";
import type { Declaration } from "./declaration";
import { declarationsOf } from "./declare";
import { type Dialect, isOverrideFile } from "./files";
import { overridden } from "./overrides";

export type Part = readonly Declaration[];

export interface Module {
  readonly dir: string;
  readonly dialect: Dialect;
  readonly files: readonly SourceFile[];
  /** By address, in the order of the files. */
  readonly declarations: ReadonlyMap<string, Declaration>;
  /** The same, file by file. They are all one part where an override or a duplicate mixes files. */
  readonly parts: readonly Part[];
  readonly calls: readonly Declaration[];
  /** Declarations whose address was taken already. */
  readonly duplicates: readonly Declaration[];
  /** The `terraform` blocks, overrides last. */
  readonly settings: readonly Block[];
  readonly imports: readonly Block[];
  readonly moved: readonly Block[];
  readonly removed: readonly Block[];
  /** From a provider's local name to its source address, where `required_providers` gives one. */
  readonly providerSources: ReadonlyMap<string, string>;
  /** A file could not be read, so anything may be declared or overridden in it. */
  readonly lacksFiles: boolean;
  /** Terragrunt runs it, and may generate files that declare more. */
  readonly isRunByTerragrunt: boolean;
  /** Its `.tofu` files, where the dialect is Terraform only because nobody has chosen one. */
  readonly tofuTexts: readonly string[];
}

/** What a module may hold beyond the files that were read. */
export type Unread = Pick<Module, "lacksFiles" | "isRunByTerragrunt" | "tofuTexts">;

export function buildModule(dir: string, dialect: Dialect, files: readonly SourceFile[], unread: Unread): Module {
  const declarations = new Map<string, Declaration>();
  const duplicates: Declaration[] = [];
  const own = files.filter(({ path }) => !isOverrideFile(path)).map(contentsOf);
  const overrides = files.filter(({ path }) => isOverrideFile(path)).map(contentsOf);
  for (const { declared } of own) {
    for (const declaration of declared) {
      if (declarations.has(declaration.address)) duplicates.push(declaration);
      else declarations.set(declaration.address, declaration);
    }
  }
  for (const override of overrides.flatMap(({ declared }) => declared)) {
    const base = declarations.get(override.address);
    declarations.set(override.address, base ? overridden(base, override) : override);
  }
  const ofType = (type: string, from = own): Block[] => from.flatMap(({ byType }) => byType.get(type) ?? []);
  const settings = ofType("terraform", [...own, ...overrides]);
  const isMixed = overrides.length + duplicates.length > 0;
  const parts = isMixed ? [[...declarations.values()]] : own.map(({ declared }) => declared);
  return {
    dir,
    dialect,
    files,
    declarations,
    parts,
    calls: parts.flatMap(callsIn),
    duplicates,
    imports: ofType("import"),
    moved: ofType("moved"),
    removed: ofType("removed"),
    settings,
    providerSources: providerSourcesIn(settings),
    ...unread,
  };
}

const contentsOf = byIdentity(({ blocks }: SourceFile) => ({
  declared: blocks.flatMap(declarationsOf),
  byType: groupedBy(blocks, ({ type }) => type),
}));

const callsIn = byIdentity((part: Part) => part.filter(({ kind }) => kind === "module"));

/** Whether text that could not be read might declare this name. Then its absence proves nothing. */
export function mayHide(module: Module, name: string): boolean {
  return module.lacksFiles || module.files.some((file) => file.unreadTexts.some((text) => text.includes(name)));
}

/** Whether a name that the module lacks may still be declared when it is planned. */
export function mayDeclare(module: Module, name: string): boolean {
  return mayHide(module, name) || module.isRunByTerragrunt || module.tofuTexts.some((text) => text.includes(name));
}

/** All of its text was read, so what it lacks is truly absent. */
export const isComplete = byIdentity(
  (module: Module): boolean => !module.lacksFiles && module.files.every(({ unreadTexts }) => unreadTexts.length === 0),
);

/** `hashicorp/aws`: without a host, in lower case. Providers match by this, not by their local name. */
export function providerSourceOf(module: Module, localName: string): string {
  return module.providerSources.get(localName) ?? `hashicorp/${localName}`;
}

/** The `provider` argument of a resource, or the default that its type implies. */
export function providerOf({ block, type }: Declaration): { readonly localName: string; readonly alias: string } {
  const written = attributeOf(block, "provider")?.value;
  return (written && providerNamedBy(written)) ?? { localName: type.split("_", 1)[0] ?? type, alias: "" };
}

export function providerNamedBy(expression: Expression): { localName: string; alias: string } | undefined {
  if (expression.kind === "name") return { localName: expression.name, alias: "" };
  if (expression.kind === "access" && expression.base.kind === "name" && expression.steps[0]?.kind === "attribute") {
    return { localName: expression.base.name, alias: expression.steps[0].name };
  }
  const [localName, alias = ""] = stringOf(expression)?.split(".") ?? [];
  return localName ? { localName, alias } : undefined;
}

function providerSourcesIn(settings: readonly Block[]): Map<string, string> {
  const sources = new Map<string, string>();
  for (const { name, value } of settings
    .flatMap((block) => blocksOf(block, "required_providers"))
    .flatMap((block) => block.attributes)) {
    const source =
      value.kind === "object" ? stringOf(value.items.find(({ key }) => stringOf(key) === "source")?.value) : undefined;
    if (source) sources.set(name, ["hashicorp", ...source.toLowerCase().split("/")].slice(-2).join("/"));
  }
  return sources;
}
