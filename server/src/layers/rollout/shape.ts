/** A rollout as plain data. This is also the JSON that `tfstrata rollout` writes, so its names are public. */

import type { Layer, PropertyName } from "../../catalog/model";
import type { Message } from "../../messages/say";
import type { Dialect } from "../../module/files";

export interface Rollout {
  /** The root's folder, as the user would write it. */
  readonly root: string;
  readonly dialect: Dialect;
  /** Terragrunt runs it. */
  readonly isUnit?: boolean | undefined;
  /** The one that it is for. Its files count from the root. */
  readonly environment?:
    | { readonly name: string; readonly varFiles: readonly string[]; readonly workspace?: string | undefined }
    | undefined;
  /** Orders that the cloud needs and no reference gives. The waves do not hold them. */
  readonly missingOrders: readonly Problem[];
  /** What Terraform may refuse, depending on inputs that are out of sight. */
  readonly possibleErrors: readonly Problem[];
  /** Nothing in sight keeps one apply from creating it all. */
  readonly oneApply: boolean;
  readonly waves: readonly Wave[];
  readonly longestChain: readonly string[];
  readonly dependsOn: readonly DependsOnCost[];
  /** Outside systems to check first. */
  readonly checks: readonly Task[];
  readonly manualSteps: readonly ManualStep[];
  readonly waits: readonly Wait[];
  /** Changes that take time to spread. */
  readonly spreading: readonly Task[];
  readonly bindings: readonly Binding[];
  readonly runtimeSettings: readonly RuntimeSetting[];
  readonly splits: readonly Split[];
  /** What this plan cannot see or leaves out. */
  readonly notes: readonly Message[];
}

export interface Location {
  readonly file: string;
  readonly line: number;
}

/** A finding of `tfstrata check`. */
export interface Problem extends Location {
  readonly code: string;
  readonly severity: "error" | "warning" | "info";
  readonly message: Message;
}

export interface Wave {
  /** From 1. */
  readonly number: number;
  readonly resources: readonly Step[];
}

export interface Step extends Location {
  readonly address: string;
  /** Null for a call whose module is out of sight. */
  readonly layer: Layer | null;
  readonly properties: readonly PropertyName[];
}

export interface DependsOnCost extends Location {
  readonly address: string;
  readonly entries: readonly string[];
  /** How many waves later its block starts because of it. */
  readonly delay: number;
  /** How many waves shorter the whole rollout would be without it. */
  readonly wavesAdded: number;
}

export interface Task {
  readonly address: string;
  readonly wave: number;
  readonly reason: string;
}

export interface ManualStep extends Task {
  /** The apply cannot end before the person has acted. */
  readonly blocksApply: boolean;
}

export interface Wait extends Task {
  readonly providerWaits: boolean;
  /** In it, `{name}` stands for an attribute of the resource. */
  readonly command: string | null;
  /** How often to run the command before giving up, since one run waits only so long. */
  readonly tries: number;
  /** It cannot get ready before a person has taken one of the manual steps. */
  readonly afterManualStep: boolean;
}

export interface Binding extends Task {
  /** Null where the whole resource is the Binding. */
  readonly part: string | null;
  readonly connects: readonly string[];
}

export interface RuntimeSetting extends Task {
  readonly part: string | null;
  /** `ignore_changes` has it, so an apply leaves it alone. */
  readonly ignored: boolean;
  /** An example, with capitals for what to fill in. */
  readonly command: string | null;
}

export interface Split extends Location {
  readonly cause: "provider" | "unknown-instances" | "manual-step";
  /** The block that cannot go on. */
  readonly address: string;
  readonly reason: Message;
  /** What goes into the earlier stack, with all that it waits for. */
  readonly first: readonly string[];
  /** Without it, one apply from an empty state fails for certain. */
  readonly required: boolean;
}

/** Why a root has no rollout. */
export interface Refusal {
  readonly refusal: Message;
}

export interface RolloutOfStacks {
  /** The stacks of one step can be applied side by side. */
  readonly steps: readonly (readonly Rollout[])[];
  /** By `Rollout.root`. */
  readonly reads: readonly { readonly from: string; readonly to: string }[];
}
