import type { Declaration } from "../module/declaration";
import type { Module } from "../module/module";
import type { Handle } from "../query/query";

/**
 * A module at one path in the tree of calls under a root. Two calls of one source are two uses of one module.
 * It stays the same object for as long as its call names that module.
 */
export interface ModuleUse extends Handle {
  /** What Terraform writes before an address in it: `module.app.module.db.`, and nothing for the root. */
  readonly prefix: string;
  readonly module: Module;
  readonly caller: Caller | undefined;
  /** It came from `terraform init`, itself or through a caller, and is never edited. */
  readonly downloaded: boolean;
  /** By the name of the call. Nothing where its module is out of sight. */
  child(name: string): ModuleUse | undefined;
  children(): ModuleUse[];
}

export interface Caller {
  readonly use: ModuleUse;
  /** `module.app`. Unlike `call`, reading it does not tie the reader to the call's text. */
  readonly address: string;
  readonly call: Declaration;
}
