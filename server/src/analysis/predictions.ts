/** What applying a root does in each of its environments. */
import type { Prediction, UnseenChange } from "../changes/change";
import { spellingOfInput } from "../changes/edits";
import { predictionOf } from "../changes/predict";
import { say } from "../messages/say";
import type { Root } from "../rules/rule";
import type { Unit } from "../stacks/terragrunt/unit";
import type { Span } from "../text/span";
import { unlessVarying } from "../values/domain/budget";
import type { LoadedRoot } from "./root";

export interface PredictionIn {
  readonly version: Root;
  /** Nothing where the base does not parse. */
  readonly prediction: Prediction | undefined;
}

/** A chain is worked out later, and may then read what differs. So `mayShare` is only for those who need none. */
export function predictionsOf(root: LoadedRoot, mayShare = false): PredictionIn[] {
  const { base, environments } = root;
  if (!base) return [{ version: root, prediction: undefined }];
  if (environments.length === 0) {
    const prediction = predictionOf(root);
    const unseen = [...(prediction?.unseen ?? []), ...unseenEditOfUnit(root, base)];
    return [{ version: root, prediction: prediction && { ...prediction, unseen } }];
  }
  const shared = unlessVarying(() => predictionOf(root.shared));
  const isShared = shared && (mayShare || shared.changes.length === 0);
  return environments.map((version) => ({ version, prediction: isShared ? shared : predictionOf(version) }));
}

/** A new source or input of a unit whose module is out of sight. */
function unseenEditOfUnit({ unit, dir, graph, scope }: LoadedRoot, base: LoadedRoot): UnseenChange[] {
  const before = base.unit;
  if (!unit || !before || !unit.sourceAt || scope.units.moduleDirOf(dir) !== undefined) return [];
  const edited = [...unit.inputs.keys(), ...before.inputs.keys()].find(
    (name) => inputOf(unit, name) !== inputOf(before, name),
  );
  const isNewSource = unit.source !== before.source;
  if (edited === undefined && !isNewSource) return [];
  const span: Span = (!isNewSource && unit.inputs.get(edited ?? "")?.entry) || unit.sourceAt;
  const message = isNewSource ? say("unseen.unit-source") : say("unseen.unit-input", { name: edited ?? "" });
  return [
    { address: isNewSource ? "terraform.source" : `var.${edited}`, span, use: graph.root, inBase: false, message },
  ];
}

function inputOf({ inputs }: Unit, name: string): string | undefined {
  const input = inputs.get(name);
  return input && spellingOfInput(input);
}
