/** Sets up the two evaluations of a prediction. They work out nothing unasked, and keep what an edit does not touch. */
import type { Node } from "../graph/graph";
import { Memo } from "../query/memo";
import { type Handle, perHandle, query, Table } from "../query/query";
import { DYNAMIC } from "../values/domain/types";
import { UNSEEN, unknown, type Value } from "../values/domain/value";
import type { Instance as ModuleInstance } from "../values/walk/instance";
import { deployedObject } from "./attributes";
import type { BlockInstance } from "./block-instance";
import type { Compared, Version } from "./change";
import type { Comparison } from "./comparison";
import { Edits, mayHideProvider } from "./edits";
import { EvaluatedVersion } from "./evaluated-version";
import { isStateful, nodeAtPath } from "./node-paths";
import { plannedObject } from "./outcome";
import { Reach } from "./reach";
import { readObject } from "./reads";
import { renewedIn } from "./renewed";
import { State } from "./state";

/** What `impact` supposes to change, although the text does not. */
export interface Supposition {
  readonly nodes: readonly Node[];
  includes(instance: BlockInstance): boolean;
  /** Where only a part of a node's value changes. */
  changed?(node: Node, deployed: Value, unknownPart: Value): Value;
}

const NOTHING: Supposition = { nodes: [], includes: () => false };

/** It stays the same object while the root has the same base. */
export const comparisonOf = query(
  (root: Compared): Comparison | undefined => root.base && comparisonsWith(root.base).get(root),
);

/** By the present version. They are kept on the base, so that they go when it does. */
export const comparisonsWith = perHandle(
  (base: Version & Handle) => new Table((root: Version) => compare(base, root, base === root ? NOTHING : undefined)),
);

export function compare(base: Version, present: Version, supposed?: Supposition): Comparison {
  const { revision } = present.plan.inputs;
  const deployed: EvaluatedVersion = new EvaluatedVersion(base, "deployed", revision, {
    objectOf: (instance) => deployedObject(deployed, instance),
  });
  const planned: EvaluatedVersion = new EvaluatedVersion(present, "planned", revision, {
    objectOf: (instance) => (instance.node.kind === "data" ? readObject : plannedObject)(comparison, instance),
    shortcut: (module, node) => valueWithoutEvaluating(comparison, module, node, supposed),
    hiddenProviderOf(node) {
      const before = mayHideProvider(node) ? edits.inBase(node) : undefined;
      const [instance] = before ? deployed.instancesOf(before) : [];
      return instance && deployed.providerOf(instance);
    },
  });
  const state = new State(deployed, present.graph);
  const edits = new Edits(base, present, deployed, () =>
    present.environments.flatMap((each) => comparisonOf(each)?.edits ?? []),
  );
  const edited = (): readonly Node[] => {
    const moved = state.movedPaths().flatMap((path) => nodeAtPath(present.graph, path) ?? []);
    return [...edits.edited(), ...moved.filter((node) => !edits.isFrozen(node))];
  };
  const reach = new Reach(supposed ? () => supposed.nodes : edited, (node) => edits.isFrozen(node));
  const supposedNodes = new Set(supposed?.nodes);
  const isSupposed = (node: Node, instance?: BlockInstance): boolean =>
    supposedNodes.has(node) && (!instance || supposed?.includes(instance) === true);
  const renewed = new Memo(() => renewedIn(base));
  const isRenewed = ({ address }: Node): boolean => !supposed && renewed.get().has(address);
  const comparison: Comparison = { deployed, planned, state, edits, reach, isSupposed, isRenewed };
  return comparison;
}

/** What no edit reaches has its deployed value, unless it is new in every plan. */
function valueWithoutEvaluating(
  comparison: Comparison,
  module: ModuleInstance,
  node: Node,
  supposed?: Supposition,
): Value | undefined {
  const { deployed, planned, reach, edits } = comparison;
  const deployedValue = (): Value | undefined => deployed.moduleAt(planned.pathOf(module))?.valueAt(node.localAddress);
  if (comparison.isSupposed(node) && node.kind !== "resource") {
    const { address: subject, declaration } = node;
    const value = unknown(DYNAMIC, {
      role: "source",
      span: declaration.nameSpan,
      subject,
      says: "trail.created-later",
    });
    return supposed?.changed?.(node, deployedValue() ?? UNSEEN, value) ?? value;
  }
  if (reach.has(node)) return undefined;
  const holdsValue = isStateful(node) || node.kind === "data";
  if (!holdsValue && comparison.isRenewed(node) && !edits.isFrozen(node)) return undefined;
  const value = deployedValue();
  return value ?? (edits.isFrozen(node) ? UNSEEN : undefined);
}
