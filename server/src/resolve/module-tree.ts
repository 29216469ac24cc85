/** Follows module calls from a root: local sources by path, and others through what `terraform init` has fetched. */

import { posix } from "node:path";
import type { Declaration } from "../module/declaration";
import type { Module } from "../module/module";
import type { Expression } from "../syntax/ast";
import { attributeOf, stringOf } from "../syntax/query";
import { byIdentity } from "../text/memo";
import type { ModuleUse } from "./module-use";
import { sourceIn } from "./sources";

export interface ModuleFinder {
  /** Nothing where the folder holds no configuration. */
  moduleAt(dir: string): Module | undefined;
  /** The folder that `init` gave to the call with this key, such as `app.db`, if it fetched what the call now asks for. */
  downloadedDir(key: string, call: Declaration): string | undefined;
  /** What the root's variable files give to a variable. `null` where it may be set out of sight. */
  setInRoot(name: string): Expression | null | undefined;
}

/** A call that is left opaque for a reason that the user should hear. */
export interface RefusedCall {
  readonly use: ModuleUse;
  readonly call: Declaration;
  readonly message: string;
}

export interface ModuleTree {
  readonly root: ModuleUse;
  /** Callers before the modules they call. */
  readonly uses: readonly ModuleUse[];
  readonly refused: readonly RefusedCall[];
}

const MAX_DEPTH = 32;
const MAX_DECLARATIONS = 400_000;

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

export function callersOf(use: ModuleUse): NonNullable<ModuleUse["caller"]>[] {
  const callers = [];
  for (let caller = use.caller; caller; caller = caller.use.caller) callers.push(caller);
  return callers;
}

export function buildModuleTree(rootModule: Module, finder: ModuleFinder): ModuleTree {
  const root = {
    prefix: "",
    module: rootModule,
    caller: undefined,
    children: new Map<string, ModuleUse>(),
    downloaded: false,
  };
  const uses: (ModuleUse & { children: Map<string, ModuleUse> })[] = [root];
  const refused: RefusedCall[] = [];
  let declarations = 0;
  for (const use of uses) {
    const callers = callersOf(use);
    const chain = [use, ...callers.map((caller) => caller.use)];
    const keyPrefix = callers.reduce((key, caller) => `${caller.call.name}.${key}`, "");
    for (const call of use.module.calls) {
      const isComputed = sourceOf(call) === undefined;
      const localDir = isComputed
        ? localDirOf(use.module.dir, sourceIn(use, call, finder.setInRoot))
        : localDirOfCall(call);
      const dir = localDir ?? finder.downloadedDir(keyPrefix + call.name, call);
      const module = dir === undefined ? undefined : finder.moduleAt(dir);
      if (!module) continue;
      declarations += module.declarations.size + 1;
      const message = refusal(call, module, chain, declarations);
      if (message) {
        refused.push({ use, call, message });
        continue;
      }
      const child = {
        prefix: `${use.prefix}${call.address}.`,
        module,
        caller: { use, call },
        children: new Map(),
        downloaded: use.downloaded || !localDir,
      };
      use.children.set(call.name, child);
      uses.push(child);
    }
  }
  return { root, uses, refused };
}

function refusal(
  call: Declaration,
  module: Module,
  chain: readonly ModuleUse[],
  declarations: number,
): string | undefined {
  if (chain.some((use) => use.module.dir === module.dir)) {
    return `${call.address} calls this module or one that calls it, so the calls never end. Point source at another folder.`;
  }
  if (chain.length > MAX_DEPTH)
    return `${call.address} lies more than ${MAX_DEPTH} calls deep, so what is inside it is not checked.`;
  if (declarations > MAX_DECLARATIONS) {
    return `With ${call.address}, the modules under one root hold more than ${MAX_DECLARATIONS} declarations, so what is inside it is not checked. Split the root.`;
  }
  return undefined;
}

/** A use and those below it, at any depth. */
export function usesWithin(use: ModuleUse): ModuleUse[] {
  const uses = [use];
  for (const each of uses) uses.push(...each.children.values());
  return uses;
}

/** The use that a path of calls leads to, if every module on the way is in sight. */
export function useAlong(use: ModuleUse, calls: readonly { readonly name: string }[]): ModuleUse | undefined {
  return calls.reduce<ModuleUse | undefined>((caller, { name }) => caller?.children.get(name), use);
}
