/** Follows module calls from a root: local sources by path, and others through what `terraform init` has fetched. */

import { posix } from "node:path";
import type { Declaration } from "../module/declaration";
import type { Module } from "../module/module";
import { Memo } from "../query/memo";
import { Handle, sameItems, Table } from "../query/query";
import type { Expression } from "../syntax/ast";
import { attributeOf, stringOf } from "../syntax/query";
import { byIdentity } from "../text/memo";
import type { Caller, ModuleUse } from "./module-use";
import { sourceIn } from "./sources";

export interface ModuleFinder {
  /** Nothing where the folder holds no configuration. */
  moduleAt(dir: string): Module | undefined;
  /**
   * The folder that `init` gave to the call with this key, such as `app.db`, if it fetched what the call now asks for.
   * Otherwise a copy. `isGone` tells that no call has some other key.
   */
  downloadedDir(key: string, call: Declaration, isGone: (key: string) => boolean): string | undefined;
  /** What the root's variable files give to a variable. `null` where it may be set out of sight. */
  setInRoot(name: string): Expression | null | undefined;
}

/** A call that is left opaque for a reason that the user should hear. */
export interface RefusedCall {
  readonly use: ModuleUse;
  readonly reason: "endless" | "too-deep" | "too-large";
}

export const MAX_DEPTH = 32;
export const MAX_DECLARATIONS = 400_000;

export function sourceOf(call: Declaration): string | undefined {
  return stringOf(attributeOf(call.block, "source")?.value);
}

/** The folder that a source names, if it is a local one. */
export function localDirOf(callerDir: string, source: string | undefined): string | undefined {
  if (source === undefined || !/^\.\.?(?:[/\\]|$)/.test(source)) return undefined;
  return posix.join(callerDir, source.replaceAll("\\", "/"), ".").replace(/(?<=.)\/$/, "");
}

export const localDirOfCall = byIdentity((call: Declaration): string | undefined =>
  localDirOf(posix.dirname(call.nameSpan.source.path), sourceOf(call)),
);

export function callersOf(use: ModuleUse): Caller[] {
  const callers = [];
  for (let caller = use.caller; caller; caller = caller.use.caller) callers.push(caller);
  return callers;
}

export class ModuleTree {
  readonly root: ModuleUse;
  private readonly walk: Memo<{ uses: Use[]; refused: RefusedCall[] }>;
  private readonly followed: Memo<readonly ModuleUse[]>;
  private readonly notFollowed: Memo<readonly RefusedCall[]>;

  constructor(
    module: Module,
    readonly finder: ModuleFinder,
  ) {
    const root = new Use(this, module, undefined, false);
    this.root = root;
    this.walk = new Memo(() => walkFrom(root));
    this.followed = new Memo<readonly ModuleUse[]>(() => this.walk.get().uses, { equals: sameItems, isEager: true });
    this.notFollowed = new Memo<readonly RefusedCall[]>(() => this.walk.get().refused, {
      equals: (a, b) =>
        a.length === b.length && a.every(({ use, reason }, at) => use === b[at]?.use && reason === b[at].reason),
      isEager: true,
    });
  }

  /** Callers before the modules they call. */
  get uses(): readonly ModuleUse[] {
    return this.followed.get();
  }

  get refused(): readonly RefusedCall[] {
    return this.notFollowed.get();
  }
}

class Use extends Handle implements ModuleUse {
  readonly prefix: string;
  /** What each call leads to, before the limits are applied. */
  private readonly called = new Table<string, Use | undefined>((name, earlier) => this.follow(name, earlier), {
    isEager: true,
  });

  constructor(
    private readonly tree: ModuleTree,
    readonly module: Module,
    readonly caller: Caller | undefined,
    readonly downloaded: boolean,
  ) {
    super();
    this.prefix = caller ? `${caller.use.prefix}${caller.address}.` : "";
  }

  child(name: string): ModuleUse | undefined {
    const child = this.called.get(name);
    return child && !refusedSet(this.tree.refused).has(child) ? child : undefined;
  }

  children(): ModuleUse[] {
    return this.callNames().flatMap((name) => this.child(name) ?? []);
  }

  candidates(): Use[] {
    return this.callNames().flatMap((name) => this.called.get(name) ?? []);
  }

  private callNames(): string[] {
    return this.module.declarations.addressesOfKind("module").map((address) => address.slice("module.".length));
  }

  /** It looks only at this use and its callers, since the rest of the tree may not be followed yet. */
  private lacksKey(key: string): boolean {
    const callers = callersOf(this).reverse();
    const names = key.split(".");
    const parting = names.findIndex((name, at) => callers[at]?.address !== `module.${name}`);
    const { module } = callers[parting]?.use ?? this;
    return parting >= 0 && !module.declarations.has(`module.${names[parting]}`);
  }

  private follow(name: string, earlier: Use | undefined): Use | undefined {
    const { finder } = this.tree;
    const call = this.module.declarations.get(`module.${name}`);
    if (!call) return undefined;
    const isComputed = sourceOf(call) === undefined;
    const localDir = isComputed
      ? localDirOf(this.module.dir, sourceIn(this, call, finder.setInRoot))
      : localDirOfCall(call);
    const key = callersOf(this).reduce((rest, { address }) => `${address.slice("module.".length)}.${rest}`, name);
    const dir = localDir ?? finder.downloadedDir(key, call, (other) => this.lacksKey(other));
    const module = dir === undefined ? undefined : finder.moduleAt(dir);
    const downloaded = this.downloaded || !localDir;
    if (!module || (earlier?.module === module && earlier.downloaded === downloaded)) return module && earlier;
    return new Use(this.tree, module, new CallOf(this, call.address), downloaded);
  }
}

class CallOf implements Caller {
  constructor(
    readonly use: ModuleUse,
    readonly address: string,
  ) {}

  get call(): Declaration {
    return this.use.module.declarations.get(this.address) as Declaration;
  }
}

const refusedSet = byIdentity((refused: readonly RefusedCall[]) => new Set(refused.map(({ use }) => use)));

function walkFrom(root: Use): { uses: Use[]; refused: RefusedCall[] } {
  const uses = [root];
  const refused: RefusedCall[] = [];
  let declarations = 0;
  for (const caller of uses) {
    for (const use of caller.candidates()) {
      declarations += use.module.declarations.keys().length + 1;
      const above = callersOf(use);
      if (above.some((each) => each.use.module.dir === use.module.dir)) refused.push({ use, reason: "endless" });
      else if (above.length > MAX_DEPTH) refused.push({ use, reason: "too-deep" });
      else if (declarations > MAX_DECLARATIONS) refused.push({ use, reason: "too-large" });
      else uses.push(use);
    }
  }
  return { uses, refused };
}

/** A use and those below it, at any depth. */
export function usesWithin(use: ModuleUse): ModuleUse[] {
  const uses = [use];
  for (const each of uses) uses.push(...each.children());
  return uses;
}

/** The use that a path of calls leads to, if every module on the way is in sight. */
export function useAlong(use: ModuleUse, calls: readonly { readonly name: string }[]): ModuleUse | undefined {
  return calls.reduce<ModuleUse | undefined>((caller, { name }) => caller?.child(name), use);
}
