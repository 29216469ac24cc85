/** What a pipeline must do around the apply, from the labels of its resources. */
import { matcherOf } from "../../catalog/patterns";
import { mayBeIgnored } from "../../changes/lifecycle";
import type { Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import { isAbsent, type LabelContext } from "../context";
import { labelsOf } from "../labels";
import { type MatchingRow, matchingRowsOf } from "../matching-rows";
import { type Read, readersOf, readsAt, readsOf } from "../reads";
import type { Order } from "./order";
import { fillCommand } from "./placeholders";
import type { Binding, InstanceCommand, Rollout, Task } from "./shape";

type Tasks = Pick<Rollout, "checks" | "manualSteps" | "waits" | "spreading" | "bindings" | "runtimeSettings">;

export type CommandsOf = (node: Node, row: MatchingRow) => InstanceCommand[];

/** Each list is in the order of the waves. */
export function tasksOf(order: Order, context: LabelContext, commandsOf: CommandsOf): Tasks {
  const resources = order.steps.filter(({ opaque }) => !opaque).sort((a, b) => order.waveOf(a) - order.waveOf(b));
  const taskOf = (node: Node, reason: string): Task => ({ address: node.address, wave: order.waveOf(node), reason });
  const tasks = <Extra>(
    label: MatchingRow["label"],
    extraOf: (row: MatchingRow, node: Node) => Extra,
  ): (Task & Extra)[] =>
    resources.flatMap((node) =>
      matchingRowsOf(node, context)
        .filter((row) => row.label === label)
        .map((row) => ({ ...taskOf(node, row.reason), ...extraOf(row, node) })),
    );
  const whole = resources.flatMap((node): Binding[] => {
    const labels = labelsOf(node, context);
    return labels?.layer === "Binding"
      ? [{ ...taskOf(node, labels.reason), part: null, connects: sourcesIn(readsOf(node), context) }]
      : [];
  });
  const parts = tasks("Binding", ({ path = "" }, node) => ({
    part: path,
    connects: sourcesIn(readsAt(node, path), context),
  }));
  return {
    checks: tasks("External-dependency", () => ({})),
    manualSteps: tasks("Manual-step", (row, node) => ({ blocksApply: blockedBy(row, node, context) !== undefined })),
    waits: tasks("Ready-sensitive", (row, node) => ({
      providerWaits: row.providerWaits ?? false,
      command: row.command ?? null,
      commands: commandsOf(node, row),
      tries: row.tries ?? 1,
      afterManualStep: needsPerson(node, context),
    })),
    spreading: tasks("Async", () => ({})),
    bindings: [...whole, ...parts].sort((a, b) => a.wave - b.wave),
    runtimeSettings: tasks("Runtime-config", (row, node) => ({
      part: row.path ?? null,
      ignored: mayBeIgnored(node.declaration.block, row.path ?? ""),
      command: row.command ? fillCommand(row.command, (_, inCapitals) => inCapitals) : null,
      commands: commandsOf(node, row),
    })),
  };
}

/** The resource whose creation cannot end before a person has taken this step. */
export function blockedBy(
  { blocksApply, blocksTypes }: MatchingRow,
  node: Node,
  context: LabelContext,
): Node | undefined {
  if (blocksApply) return node;
  if (!blocksTypes) return undefined;
  const blocksType = matcherOf(blocksTypes);
  return [...walk(node, "awaitedBy").keys()].find(
    (each) => each.kind === "resource" && blocksType(each.type) && !isAbsent(each, context),
  );
}

export function manualStepOf(node: Node, context: LabelContext): MatchingRow | undefined {
  return matchingRowsOf(node, context).find(({ label }) => label === "Manual-step");
}

/** Whether it gets ready only after a manual step. For a domain, that may be delegating the zone of its DNS records. */
function needsPerson(node: Node, context: LabelContext): boolean {
  const provesDomain = context.catalog.rowsFor("waiter", node.type).length > 0;
  const readers = provesDomain ? readersOf(node, "") : [];
  const involved = [node, ...readers, ...readers.flatMap(readsOf).map(({ source }) => source)];
  return involved.some((each) => each.kind === "resource" && !isAbsent(each, context) && manualStepOf(each, context));
}

export function sourcesIn(reads: readonly Read[], context: LabelContext): string[] {
  return [...new Set(reads.flatMap(({ source }) => (isAbsent(source, context) ? [] : source.address)))];
}
