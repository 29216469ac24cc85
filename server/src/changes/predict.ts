/** The prediction for one root: the changes of its blocks, and the edits whose effect is out of sight. */

import { posix } from "node:path";
import type { Part } from "../graph/graph";
import { type Message, say } from "../messages/say";
import { gathered } from "../query/gathered";
import { AS_LIST, query, Table } from "../query/query";
import { localDirOfCall } from "../resolve/module-tree";
import { attributeOf } from "../syntax/query";
import { firstBy } from "../text/groups";
import { byIdentity } from "../text/memo";
import { withinBudget } from "../values/domain/budget";
import { byCodePoint, string, UNSEEN, type Value } from "../values/domain/value";
import { outputsOf } from "../values/walk/inputs-and-outputs";
import { memberAt } from "./access-terms";
import { configured } from "./attributes";
import type { BlockInstance } from "./block-instance";
import { causeAt } from "./chain";
import type { Compared, Instance, Likeness, Prediction, UnseenChange } from "./change";
import { changedBlocksOf } from "./changed-blocks";
import { comparisonOf } from "./compare";
import type { Comparison } from "./comparison";
import { isSameArgument } from "./edits";
import { likenessOf, looseLikenessOf } from "./likeness";
import { notesOnRenamedCopy, notesOnSharedCopy } from "./shared-copy";
import { FAILS } from "./terms";
import { unloadedFiles } from "./unloaded-files";
import { editedSourceOf } from "./upgrades";

/** Nothing where the root has no base, or the prediction is postponed. */
export const predictionOf = query((root: Compared): Prediction | undefined => {
  if (root.base === root) return { changes: [], unseen: [], changedOutputs: () => [], isEdited: () => false, compare };
  const comparison = root.isPredictionPostponed ? undefined : comparisonOf(root);
  return comparison && predict(comparison);
});

export function predict(comparison: Comparison): Prediction {
  const { reach, edits } = comparison;
  const all = changedBlocksOf(comparison);
  return {
    changes: all.flatMap(({ changes }) => changes).sort((a, b) => byCodePoint(a.address, b.address)),
    unseen: [
      ...all.flatMap(({ unseen }) => unseen),
      ...unseenCalls(comparison).get(),
      ...unloadedFiles(comparison),
      ...unparsedFiles(comparison),
    ].filter(firstBy((note) => note.topic ?? note)),
    changedOutputs: () => changedOutputsIn(comparison),
    isEdited: () => reach.starts().size + edits.gone().length > 0,
    compare,
  };
}

function changedOutputsIn({ planned, deployed, reach }: Comparison): string[] {
  const { graph } = planned;
  return outputsOf(graph.root.module).filter((name) => {
    const node = graph.nodeAt(graph.root, `output.${name}`);
    const valueIn = (version: typeof planned): Value => version.moduleAt([])?.valueAt(`output.${name}`) ?? UNSEEN;
    return (
      node &&
      reach.has(node) &&
      withinBudget(() => likenessOf(valueIn(deployed), valueIn(planned)), "unsure") !== "same"
    );
  });
}

function compare(before: Instance, after: Instance, name: string, steps: readonly string[] = []): Likeness {
  const valueIn = (instance: BlockInstance): Value => {
    const attribute = instance.schema?.attributes.get(name);
    return attribute ? configured(instance, attribute, [name], instance.written(name)) : instance.written(name);
  };
  const partIn = (instance: Instance): Value => steps.map(string).reduce(memberAt, valueIn(instance as BlockInstance));
  return withinBudget(() => {
    const [ours, theirs] = [partIn(before), partIn(after)];
    return ours === FAILS || theirs === FAILS ? "unsure" : looseLikenessOf(ours, theirs);
  }, "unsure");
}

/** Calls whose module only one version has in sight, or of which one copy stands for two releases. */
const unseenCalls = byIdentity((comparison: Comparison) =>
  gathered(
    () => comparison.planned.graph.parts,
    (part) => unseenCallsByPart(comparison).get(part),
  ),
);

const unseenCallsByPart = byIdentity(
  ({ edits, deployed }: Comparison) =>
    new Table(
      (part: Part) =>
        part.nodes.flatMap((node): UnseenChange | UnseenChange[] => {
          if (node.kind !== "module-end") return [];
          const before = edits.inBase(node);
          if (!before) return notesOnRenamedCopy(deployed.graph, node);
          if (before.opaque === node.opaque) return node.opaque ? [] : notesOnSharedCopy(before, node);
          const [ours, theirs] = [before.declaration.block, node.declaration.block];
          if (theirs.broken || edits.isEmptied(node)) return [];
          const { address } = node;
          const note = (message: Message, name: string): UnseenChange => ({
            ...causeAt(node, message, attributeOf(theirs, name)),
            address,
          });
          if (node.opaque && localDirOfCall(node.declaration) && isSameArgument(ours, theirs, "source"))
            return note(say("unseen.module-gone", { address }), "source");
          const name = editedSourceOf(ours, theirs);
          return name
            ? note(say(node.opaque ? "unseen.module" : "unseen.old-module", { address, name }), name)
            : note(say("unseen.module-in-one", { address }), "source");
        }),
      AS_LIST,
    ),
);

function unparsedFiles({ edits, planned }: Comparison): UnseenChange[] {
  return edits.readersOfUnparsed().flatMap((node) =>
    edits.unparsedFilesOf(node).map((unparsed) => {
      const { address } = node;
      const file = posix.relative(planned.graph.root.module.dir, unparsed.path);
      const message = say("unseen.data-file", { address, file, format: unparsed.format });
      return { ...causeAt(node, message), address, unparsed, topic: unparsed.path };
    }),
  );
}
