/** What applying a root does in each of its environments. */
import type { Prediction, UnseenChange } from "../changes/change";
import { predictionOf } from "../changes/predict";
import { switchedOffEdits } from "../changes/switched-off";
import { say } from "../messages/say";
import type { Root } from "../rules/rule";
import { statesOfBackend } from "../stacks/states";
import { mayHoldBackend } from "../stacks/terragrunt/remote-state";
import type { Unit } from "../stacks/terragrunt/unit";
import type { Block } from "../syntax/ast";
import type { Span } from "../text/span";
import { unlessVarying } from "../values/domain/budget";
import { unseenUpgrades } from "./provider-upgrades";
import type { LoadedRoot } from "./root";
import { unseenEditsOfUnit } from "./unit-edits";

export interface PredictionIn {
  readonly version: Root;
  /** Nothing where the base does not parse. */
  readonly prediction: Prediction | undefined;
}

/** With `mayShare`, one prediction stands for all environments if it can. Its chains may still read what differs, and throw. */
export function predictionsOf(root: LoadedRoot, mayShare = false): PredictionIn[] {
  const { earlier: base, environments } = root;
  if (!base) return [{ version: root, prediction: undefined }];
  const shared = unlessVarying(() => predictionOf(root.shared));
  const isShared = shared && (mayShare || shared.changes.length === 0);
  const around =
    base === root
      ? []
      : [
          ...unseenEditsOfUnit(root, base),
          ...unseenMoveOfState(root, base),
          ...(shared ? editsBehindDefaults(root) : []),
        ];
  return (environments.length > 0 ? environments : [root]).map((version) => {
    const prediction = isShared ? shared : predictionOf(version);
    const unseen = [...(prediction?.unseen ?? []), ...around, ...unseenUpgrades(version)];
    return { version, prediction: prediction && { ...prediction, unseen } };
  });
}

/** A root that no file gives values to is likely to get them from its pipeline. */
function editsBehindDefaults(root: LoadedRoot): UnseenChange[] {
  const hasValues = root.unit || root.environments.length + root.plan.inputs.varFiles.length > 0;
  return hasValues ? [] : switchedOffEdits(root.shared);
}

/** Terraform takes a backend that names another state for an empty one, unless the old state is migrated. */
function unseenMoveOfState(root: LoadedRoot, base: LoadedRoot): UnseenChange[] {
  const backendOf = ({ graph }: LoadedRoot): Block | undefined =>
    graph.root.module.settings
      .flatMap(({ blocks }) => blocks)
      .findLast(({ type }) => type === "backend" || type === "cloud");
  if (!root.unit && !base.unit && backendOf(root) === backendOf(base)) return [];
  const statesOf = (version: LoadedRoot): string => {
    const backend = backendOf(version);
    return JSON.stringify(version.unit?.states ?? (backend ? statesOfBackend(root.dir, backend, new Map()) : []));
  };
  const [span, before] = [root.unit ? stateSpanOf(root.unit) : backendOf(root)?.header, statesOf(base)];
  if (!span || before === "[]" || before === statesOf(root)) return [];
  return [{ address: "terraform.backend", span, use: root.graph.root, inBase: false, message: say("unseen.state") }];
}

/** Its `remote_state`, or else the `generate` block that writes its backend. */
function stateSpanOf({ stateAt, states, generated }: Unit): Span | undefined {
  return stateAt ?? (states.length > 0 ? generated.find(mayHoldBackend)?.at : undefined);
}
