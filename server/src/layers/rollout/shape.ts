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
  /** Of all waves. */
  readonly instances: InstanceCount;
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
  readonly deployment: Deployment;
}

export interface InstanceCount {
  readonly count: number;
  /** False where more may be out of sight. */
  readonly exact: boolean;
}

/** Each command is a line for a POSIX shell, in the folder from which `Rollout.root` counts. */
export interface Deployment {
  /** How each command starts, as in `tofu -chdir=infra`. */
  readonly program: string;
  /** What is passed with `-var-file`. They count from the root. */
  readonly varFiles: readonly string[];
  /** What is passed with `-backend-config`. It counts from the root. */
  readonly backendFile: string | null;
  /** The root's environments, if none is chosen. */
  readonly environmentsToChoose: readonly string[];
  readonly variables: readonly RequiredVariable[];
  /** What the commands lack to reach the right state, with the right values. */
  readonly cautions: readonly Message[];
  /** It is a file on the machine that applies. Never set for a Terragrunt unit. */
  readonly isStateLocal: boolean;
  /** Where `terragrunt stack generate` must run first, since a stack file makes the unit. */
  readonly generatedFrom: string | null;
  /** Null until an environment is chosen. */
  readonly commands: {
    readonly init: readonly string[];
    readonly earlyApplies: readonly EarlyApply[];
    readonly plan: string;
    readonly apply: string;
  } | null;
  /** It has `import` blocks, so Terraform may add fewer instances than there are. */
  readonly imports: boolean;
  /** The blocks that `tfstrata extract --to-root` would move. */
  readonly proposedCut: readonly string[] | null;
}

/** It has no default, and no value in sight. */
export interface RequiredVariable {
  readonly name: string;
  readonly type: string | null;
  readonly description: string | null;
  readonly sensitive: boolean;
  /** The variable files that set it, and that the commands do not pass. */
  readonly setIn: readonly string[];
  /** Some inputs are out of sight, and it may be among them. */
  readonly mayBeSet: boolean;
}

export interface EarlyApply {
  /** The addresses of the splits that it gets past. */
  readonly splits: readonly string[];
  readonly targets: readonly string[];
  readonly command: string;
}

export interface InstanceCommand {
  readonly address: string;
  /** False where the keys are out of sight. The address is then the block's, and the command is for each instance. */
  readonly isOneInstance: boolean;
  readonly command: string;
  readonly missing: readonly MissingValue[];
}

export interface MissingValue {
  /** The word in capitals that stands for it in the command. */
  readonly placeholder: string;
  readonly attribute: string;
  /** Where to get it. A `secret` is never written out. */
  readonly from: "state" | "provider" | "secret";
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
  readonly instances: InstanceCount;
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
  readonly commands: readonly InstanceCommand[];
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
  readonly commands: readonly InstanceCommand[];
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
  /** The stacks of `steps` that each must wait for, also through stacks that are not among them. */
  readonly after: ReadonlyMap<string, readonly string[]>;
  readonly leftOut: readonly { readonly root: string; readonly reason: Message }[];
  /** The reads that lead to no stack in sight, so that the order may lack a step. */
  readonly unresolved: readonly (Location & { readonly from: string; readonly address: string })[];
}
