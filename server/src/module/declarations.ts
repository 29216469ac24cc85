/** What a module declares, with override files merged in. */
import { AS_LIST, perHandle, query, Table } from "../query/query";
import { byIdentity } from "../text/memo";
import { type Declaration, type DeclarationKind, isValidated } from "./declaration";
import { isOverrideFile } from "./files";
import { entriesBy, type HasFiles, indexedBy, indexOver, type ModuleIndex } from "./indexes";
import { overridden } from "./overrides";

/** The module that they belong to. */
interface Owner extends HasFiles {
  readonly paths: readonly string[];
  readonly declarations: Declarations;
}

/** By address. All but `get` and what gives declarations stay as they are while a block's body is edited. */
export class Declarations {
  // These two are asked for every reference, so they are fields, which need no search.
  private readonly written: ModuleIndex<string, Declaration>;
  private readonly paths: ModuleIndex<string, string>;

  constructor(private readonly module: Owner) {
    this.written = indexOver(module, declarationsByAddress);
    this.paths = indexOver(module, pathsByAddress);
  }

  get(address: string): Declaration | undefined {
    const written = this.written.get(address);
    return written.length > 1 ? merged(written) : written[0];
  }

  has(address: string): boolean {
    return this.paths.get(address).length > 0;
  }

  /** The first file that declares it. */
  pathOf(address: string): string | undefined {
    return this.paths.get(address)[0];
  }

  /** In the order of the files. */
  keys(): readonly string[] {
    return allAddressesIn(this.module);
  }

  values(): Declaration[] {
    return this.at(this.keys());
  }

  ofKind(kind: DeclarationKind): Declaration[] {
    return this.at(this.addressesOfKind(kind));
  }

  addressesOfKind(kind: DeclarationKind): readonly string[] {
    return distinct(addressesByKind(this.module, kind));
  }

  resourceTypes(): readonly string[] {
    return distinct(typesByKind(this.module, "resource"));
  }

  /** Of the managed resources of one type. */
  addressesOfType(type: string): readonly string[] {
    return distinct(addressesByType(this.module, type));
  }

  /** Those that this file is the first to declare. */
  addressesIn(path: string): readonly string[] {
    return distinct(addressesByPath(this.module, path)).filter((each) => this.pathOf(each) === path);
  }

  isValidated(address: string): boolean {
    return validationsAt(this.module, address).length > 0;
  }

  /** Those that an override file changes. */
  overridden(): Declaration[] {
    const addresses = this.module.paths.filter(isOverrideFile).flatMap((path) => addressesByPath(this.module, path));
    return this.at(distinct(addresses)).filter(({ overrides }) => overrides.length > 0);
  }

  /** Declarations whose address was taken already. */
  duplicates(): Declaration[] {
    return repeatedAddressesIn(this.module).flatMap((address) =>
      this.written
        .get(address)
        .filter((each) => !isOverrideFile(each.block.source.path))
        .slice(1),
    );
  }

  private at(addresses: readonly string[]): Declaration[] {
    return addresses.flatMap((address) => this.get(address) ?? []);
  }
}

const addressOf = ({ address }: Declaration): string => address;
const pathOf = ({ block }: Declaration): string => block.source.path;

const declarationsByAddress = byIdentity(entriesBy(addressOf, (declaration) => declaration));
const pathsByAddress = byIdentity(entriesBy(addressOf, pathOf));
const addressesByPath = indexedBy(pathOf, addressOf);
const addressesByKind = indexedBy(({ kind }) => kind, addressOf);
const addressesByType = indexedBy(({ kind, type }) => (kind === "resource" ? type : undefined), addressOf);
const typesByKind = indexedBy(
  ({ kind }) => kind,
  ({ type }) => type,
);
const validationsAt = indexedBy(
  (each) => (each.kind === "variable" && isValidated(each) ? each.address : undefined),
  pathOf,
);

const allAddressesIn = query((module: Owner) =>
  distinct(module.paths.flatMap((path) => addressesByPath(module, path))),
);

const repeatedAddressesIn = query((module: Owner) => {
  const repeated = module.paths.flatMap((path) => repeatedByPath(module).get(path));
  return repeated.length > 0 ? distinct(repeated) : repeated;
}, AS_LIST);

/** The addresses of one file that it declares twice, or that an earlier file declares too. */
const repeatedByPath = perHandle(
  (module: Owner) =>
    new Table((path: string): readonly string[] => {
      const seen = new Set<string>();
      return addressesByPath(module, path).filter(
        (each) => seen.size === seen.add(each).size || module.declarations.pathOf(each) !== path,
      );
    }, AS_LIST),
);

/** The very same list where nothing repeats. */
const distinct = byIdentity((addresses: readonly string[]): readonly string[] => {
  const set = new Set(addresses);
  return set.size === addresses.length ? addresses : [...set];
});

const merged = byIdentity(([first, ...others]: readonly Declaration[]) =>
  others.filter(({ block }) => isOverrideFile(block.source.path)).reduce(overridden, first as Declaration),
);
