/**
 * A folder's files as its declarations, with override files merged in. Nothing here looks at another folder.
 *
 * A module stays the same object across edits. Each question is answered from an index over its files, so that the
 * asker is disturbed only when that very answer changes.
 */
import { Index } from "../query/keyed-index";
import { Memo } from "../query/memo";
import { AS_LIST, EAGER_LIST, Handle, perHandle, query, Table } from "../query/query";
import type { Block } from "../syntax/ast";
import type { SourceFile } from "../syntax/source-file";
import { groupedBy, withoutCommonEnds } from "../text/groups";
import { byIdentity, byLastPair } from "../text/memo";
import { type Declaration, type DeclarationKind, isValidated } from "./declaration";
import { declarationsOf } from "./declare";
import { type Dialect, isOverrideFile } from "./files";
import { overridden } from "./overrides";

/** What a module is made from. Each answer may change. */
export interface ModuleFolder {
  /** Those that could be read, in Terraform's order. */
  files(): readonly SourceFile[];
  /** A file could not be read, so anything may be declared or overridden in it. */
  lacksFiles(): boolean;
  /** Terragrunt runs it, and may add files that are out of sight. */
  isRunByTerragrunt(): boolean;
  /** Texts that may belong to it: `.tofu` files where nobody has chosen a dialect, and files that are generated in part out of sight. */
  otherTexts(): readonly string[];
  /** The `.tftest.hcl` files that may run it, by their paths from its folder. */
  testTexts(): ReadonlyMap<string, string>;
  /** The names of files that git ignores here and that are missing. */
  ignoredFiles(): readonly string[];
  /** This reads the scripts around the folder, so it is asked only about a name that is missing. */
  copiedFiles(): readonly CopiedFile[];
  /** The first of those scripts that holds such text. It too is asked only once there is something to report. */
  scriptMatching(pattern: RegExp): string | undefined;
}

/** A file that a script puts into one folder with the module's own. Both paths count from the top of the repository. */
export interface CopiedFile {
  readonly file: string;
  readonly script: string;
  /** What it declares. */
  readonly addresses: readonly string[];
}

export class Module extends Handle {
  readonly declarations: Declarations = new Declarations(this);
  private readonly readable: Memo<readonly SourceFile[]>;
  private readonly isLacking: Memo<boolean>;

  constructor(
    readonly dir: string,
    readonly dialect: Dialect,
    readonly folder: ModuleFolder,
  ) {
    super();
    const byTurn = (a: SourceFile, b: SourceFile): number => Number(isOverride(a)) - Number(isOverride(b));
    this.readable = new Memo<readonly SourceFile[]>(() => folder.files().toSorted(byTurn), AS_LIST);
    this.isLacking = new Memo(() => folder.lacksFiles(), { isEager: true });
  }

  /** Override files last. Whoever reads this is disturbed by every edit to the module. */
  get files(): readonly SourceFile[] {
    return this.readable.get();
  }

  get paths(): readonly string[] {
    return pathsIn(this);
  }

  get lacksFiles(): boolean {
    return this.isLacking.get();
  }

  get isRunByTerragrunt(): boolean {
    return this.folder.isRunByTerragrunt();
  }

  get calls(): readonly Declaration[] {
    return this.declarations.ofKind("module");
  }

  /** The `terraform` blocks, overrides last. */
  get settings(): readonly Block[] {
    return blocksByType(this, "terraform");
  }

  get imports(): readonly Block[] {
    return blocksByType(this, "import");
  }

  get moved(): readonly Block[] {
    return blocksByType(this, "moved");
  }

  get removed(): readonly Block[] {
    return blocksByType(this, "removed");
  }
}

/** By address. All but `get` and what gives declarations stay as they are while a block's body is edited. */
class Declarations {
  // These two are asked for every reference, so they are fields, which need no search.
  private readonly written: ModuleIndex<string, Declaration>;
  private readonly paths: ModuleIndex<string, string>;

  constructor(private readonly module: Module) {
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
        .filter((each) => !isOverride(each.block.source))
        .slice(1),
    );
  }

  private at(addresses: readonly string[]): Declaration[] {
    return addresses.flatMap((address) => this.get(address) ?? []);
  }
}

type FileContent = Pick<SourceFile, "path" | "blocks" | "unreadTexts">;

type Entries<Key, Item> = (file: FileContent) => ReadonlyMap<Key, readonly Item[]>;
type ModuleIndex<Key, Item> = Index<FileContent, Key, Item>;

/** Makes a question about a module out of what each of its files says, by key. */
export function indexed<Key, Item>(entriesOf: Entries<Key, Item>): (module: Module, key: Key) => readonly Item[] {
  const entriesIn = byIdentity(entriesOf);
  const indexOf = perHandle((module: Module) => indexOver(module, entriesIn));
  return (module, key) => indexOf(module).get(key);
}

function indexOver<Key, Item>(module: Module, entriesIn: Entries<Key, Item>): ModuleIndex<Key, Item> {
  return new Index(() => module.files, entriesIn, withoutCommonBlocks);
}

/** Remembered, since each index asks in turn after an edit. */
const withoutCommonBlocks = byLastPair((before: FileContent, after: FileContent): [FileContent, FileContent] => {
  const [old, now] = withoutCommonEnds(before.blocks, after.blocks);
  const cut = ({ path, unreadTexts }: FileContent, blocks: readonly Block[]): FileContent => ({
    path,
    blocks,
    unreadTexts,
  });
  return [cut(before, old), cut(after, now)];
});

/** Like `indexed`, over the declarations as they are written, with duplicates and overrides. */
export function indexedBy<Key, Item>(
  keyOf: (declaration: Declaration) => Key | undefined,
  itemOf: (declaration: Declaration) => Item,
): (module: Module, key: Key) => readonly Item[] {
  return indexed(entriesBy(keyOf, itemOf));
}

function entriesBy<Key, Item>(
  keyOf: (declaration: Declaration) => Key | undefined,
  itemOf: (declaration: Declaration) => Item,
): Entries<Key, Item> {
  return (file) => {
    const entries = new Map<Key, Item[]>();
    for (const declaration of declaredIn(file)) {
      const key = keyOf(declaration);
      if (key === undefined) continue;
      const items = entries.get(key);
      if (items) items.push(itemOf(declaration));
      else entries.set(key, [itemOf(declaration)]);
    }
    return entries;
  };
}

export const declaredIn = byIdentity(({ blocks }: FileContent): readonly Declaration[] =>
  blocks.flatMap(declarationsOf),
);

const addressOf = ({ address }: Declaration): string => address;
const pathOf = ({ block }: Declaration): string => block.source.path;
const isOverride = ({ path }: { readonly path: string }): boolean => isOverrideFile(path);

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

const LISTED_BLOCKS = new Set(["terraform", "import", "moved", "removed"]);
const blocksByType = indexed((file) =>
  groupedBy(
    file.blocks.filter(({ type }) => LISTED_BLOCKS.has(type) && (type === "terraform" || !isOverride(file))),
    ({ type }) => type,
  ),
);

const unreadTextsBy = indexed(({ unreadTexts }) => new Map(unreadTexts.length > 0 ? [["all", unreadTexts]] : []));

const pathsIn = query((module: Module) => module.files.map(({ path }) => path), EAGER_LIST);

const allAddressesIn = query((module: Module) =>
  distinct(module.paths.flatMap((path) => addressesByPath(module, path))),
);

const repeatedAddressesIn = query((module: Module) => {
  const repeated = module.paths.flatMap((path) => repeatedByPath(module).get(path));
  return repeated.length > 0 ? distinct(repeated) : repeated;
}, AS_LIST);

/** The addresses of one file that it declares twice, or that an earlier file declares too. */
const repeatedByPath = perHandle(
  (module: Module) =>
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
  others.filter(({ block }) => isOverride(block.source)).reduce(overridden, first as Declaration),
);

/** Whether text that could not be read might declare this name. Then its absence proves nothing. */
export function mayHide(module: Module, name: string): boolean {
  return module.lacksFiles || unreadTextsBy(module, "all").some((text) => text.includes(name));
}

/** Whether a name that the module lacks may still be declared when it is planned. */
export function mayDeclare(module: Module, name: string): boolean {
  return (
    mayHide(module, name) || module.isRunByTerragrunt || module.folder.otherTexts().some((text) => text.includes(name))
  );
}

/** All of its text was read, so what it lacks is truly absent. */
export const isComplete = query((module: Module) => !module.lacksFiles && unreadTextsBy(module, "all").length === 0, {
  isEager: true,
});

/** It has a `backend` or `cloud` block. */
export function keepsState({ settings }: Module): boolean {
  return settings.some(({ blocks }) => blocks.some(({ type }) => type === "backend" || type === "cloud"));
}

/** Its workspace in HCP Terraform may give values to its variables. */
export function runsInHcp({ settings }: Module): boolean {
  return settings.some(({ blocks }) =>
    blocks.some(({ type, labels }) => type === "cloud" || (type === "backend" && labels[0]?.name === "remote")),
  );
}
