/** What the parts of a prediction share. */
import type { Answer } from "../catalog/replacement-rules";
import type { Node } from "../graph/graph";
import type { Span } from "../text/span";
import type { BlockInstance } from "./block-instance";
import type { Difference } from "./differences";
import type { Edits } from "./edits";
import type { EvaluatedVersion } from "./evaluated-version";
import type { Reach } from "./reach";
import type { Deployed, State } from "./state";

export interface Comparison {
  readonly deployed: EvaluatedVersion;
  readonly planned: EvaluatedVersion;
  readonly state: State;
  readonly edits: Edits;
  readonly reach: Reach;
  /** For `impact`: the instances to replace whatever their arguments, and the values to take for unknown. */
  isSupposed(node: Node, instance?: BlockInstance): boolean;
  /** In the base it holds or takes a value that is new in every plan, such as that of `timestamp()`. */
  isRenewed(node: Node): boolean;
}

/** What the plan does to an instance of the present text. */
export interface Outcome {
  /** `unseen`: it comes from a module that is out of sight, or was too much to work out. */
  readonly action: "keep" | "create" | "import" | "update" | "replace" | "unseen";
  /** Given that the instance is there, and is the deployed one. */
  readonly isCertain: boolean;
  /** Whether it has any change, which is more certain than the action where an update is perhaps a replacement. */
  readonly changes: Answer;
  readonly prior: Deployed | undefined;
  /** Keys are out of sight, and `prior` is only one that it may be. */
  readonly isGuessed: boolean;
  /** The one that decides the action comes first. */
  readonly differences: readonly Difference[];
  /** Where that decides the action. */
  readonly trigger: Trigger | undefined;
}

/** An entry of `replace_triggered_by` that fires, or a wait that defers a data source. */
export interface Trigger {
  readonly span: Span;
  readonly isCertain: boolean;
  /** The instance that changes. A deployed one where it is destroyed. */
  readonly source: BlockInstance | Deployed;
}
