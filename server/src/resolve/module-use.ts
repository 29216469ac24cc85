import type { Declaration } from "../module/declaration";
import type { Module } from "../module/module";

/** A module at one path in the tree of calls under a root. Two calls of one source are two uses of one module. */
export interface ModuleUse {
  /** What Terraform writes before an address in it: `module.app.module.db.`, and nothing for the root. */
  readonly prefix: string;
  readonly module: Module;
  readonly caller: { readonly use: ModuleUse; readonly call: Declaration } | undefined;
  /** By the name of the call. A call whose module is out of sight has no entry. */
  readonly children: ReadonlyMap<string, ModuleUse>;
  /** It came from `terraform init`, itself or through a caller, and is never edited. */
  readonly downloaded: boolean;
}
