/** What the files that evaluate blocks may ask of a module instance, and of the evaluation that it is part of. */
import type { RootProviders } from "../../catalog/providers";
import type { Graph, Node } from "../../graph/graph";
import type { Declaration } from "../../module/declaration";
import type { Dialect } from "../../module/files";
import type { Dependency, Memo } from "../../query/memo";
import type { InstanceKey } from "../../resolve/address";
import type { ModuleUse } from "../../resolve/module-use";
import type { Attribute, Body } from "../../syntax/ast";
import type { SourceFile } from "../../syntax/source-file";
import type { Cell } from "../domain/budget";
import type { Value } from "../domain/value";
import type { Files, Observer, Scope } from "../language/scope";
import type { Expansion } from "./expansion";

/** Each answer may change while the plan lives. */
export interface PlanInputs extends Files {
  readonly dialect: Dialect;
  /** Changes with every edit. Nothing where the text cannot change, and no read needs recording. */
  readonly revision: Dependency | undefined;
  /** The loaded `.tfvars` files in order of precedence: the last wins. */
  readonly varFiles: readonly Body[];
  /** Of those, at least the ones that may set this variable. */
  varFilesFor(name: string): readonly Body[];
  /** No other root is known to load this variable file. */
  isOnlyForThisRoot(path: string): boolean;
  /** Whether another Terragrunt unit reads this input of the unit. */
  isTakenByOtherUnit(name: string): boolean;
  /** Whether a module in a folder beside the root is called, or is run by Terragrunt. */
  liesAmongCalled(): boolean;
  /** Terragrunt's `inputs`, which any variable file beats. */
  readonly unitInputs: ReadonlyMap<string, UnitInput>;
  /** A unit's own file, and those that it includes. */
  readonly unitFiles: readonly SourceFile[];
  /** The texts that a unit generates and that are not parsed, since a part of each is out of sight. */
  readonly unparsedTexts: readonly string[];
  /** Differs between two versions if their units may give a variable different values. Nothing for a plain root. */
  digestOfUnitInput(name: string): string | undefined;
  /** Nothing where it is out of sight. */
  readonly workspace: string | undefined;
  /** Any variable of the root may be set out of sight: by Terragrunt, a caller, or a variable file that cannot be read. */
  readonly hasUnseenInputs: boolean;
  /** What is set out of sight may also beat a value that is in sight. */
  readonly mayBeOverridden: boolean;
  /** In a comparison, `timestamp()`, `uuid()` and `bcrypt()` give what they gave at the last apply. */
  readonly stopsClock: boolean;
  /** The schemas of the root's providers, and how far each can be trusted. */
  readonly providers: RootProviders;
  /** Those at or below the root's folder that are not loaded. */
  readonly otherVarFiles: readonly { readonly path: string; readonly body: Body }[];
  /** Those of `otherVarFiles` that are named after the environment, as `prod.secret.tfvars` is, or lie in its folder. */
  readonly sideVarFiles?: PlanInputs["otherVarFiles"];
}

export interface UnitInput {
  /** Where it is written. The names in it are Terragrunt's, so its expression is of no use. */
  readonly entry: Attribute;
  readonly value: Value;
  /** It is written out in the unit's own file, and so is meant for this module. */
  readonly isOwn: boolean;
}

/** The memo that holds a value. What the value's lazy parts read later is recorded as its reads. */
export type Owner = Memo<unknown> | undefined;

/** How an instance was called. */
export interface Call {
  readonly parent: Instance;
  readonly key: InstanceKey | undefined;
  /** In which the call's arguments are worked out. */
  readonly scope: Scope;
}

/** `ModuleInstance` implements it. */
export interface Instance {
  readonly evaluation: RootEvaluation;
  readonly use: ModuleUse;
  readonly existence: "certain" | "unsure" | "first-pass";
  readonly call?: Call | undefined;
  readonly scope: Scope;
  readonly exists: boolean;
  valueAt(address: string): Value;
  childrenOf(use: ModuleUse): readonly Instance[];
  expansionOf(declaration: Declaration): Expansion;
  scopesOf(declaration: Declaration): Scope[];
}

/** Makes an evaluation one of a deployed stack, in place of a plan from an empty state. */
export interface Overlay {
  readonly observer: Observer;
  /** `usual` gives what it is in a plan from an empty state. */
  valueOf(instance: Instance, declaration: Declaration, owner: Owner, usual: () => Value): Value;
  /** With `count` or `each` bound, for the one instance that stands for those out of sight. */
  scopeOfUnseen(instance: Instance, declaration: Declaration): Scope;
}

/** `Evaluation` implements it. */
export interface RootEvaluation {
  readonly overlay: Overlay | undefined;
  readonly graph: Graph;
  readonly inputs: PlanInputs;
  readonly defaultsRead: Set<string>;
  distrusts(name: string): boolean;
  cell<Result>(compute: () => Result, otherwise: Result, owner?: Owner): Cell<Result>;
  cells<Key, Result>(
    compute: (key: Key, owner: Owner) => Result,
    otherwise: (key: Key) => Result,
  ): (key: Key) => Result;
  instancesOf(use: ModuleUse): readonly Instance[];
  mayBeImported(resource: Node): boolean;
}
