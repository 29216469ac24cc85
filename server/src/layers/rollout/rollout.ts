/** A root's graph and labels as a deployment plan. The order comes from the graph alone, never from the Layers. */

import { cyclesOf } from "../../graph/cycles";
import type { Graph, Node } from "../../graph/graph";
import { shortestLoop } from "../../graph/paths";
import { listed } from "../../messages/listed";
import { type Message, say, sentences } from "../../messages/say";
import { dependsOnOf } from "../../resolve/references";
import { groupedBy } from "../../text/groups";
import { type Span, textOf } from "../../text/span";
import { isAbsent, type LabelContext } from "../context";
import { labelsOf } from "../labels";
import { instanceCountOf, sumOf } from "./counts";
import type { Finding, Findings } from "./findings";
import { Order } from "./order";
import type { DependsOnCost, Location, Problem, Refusal, Rollout, Step } from "./shape";
import { splitsOf } from "./splits";
import { type CommandsOf, tasksOf } from "./tasks";

type Locate = (span: Span) => Location;

export function rolloutOf(
  context: LabelContext,
  findings: Findings,
  root: string,
  locate: Locate,
  commandsOf: CommandsOf,
): Omit<Rollout, "deployment"> | Refusal {
  const { graph } = context;
  const unordered = refusalOf(graph, locate);
  if (unordered) return { refusal: unordered };
  const found = splitsOf(context, locate);
  const remainsAfterSplit = (error: Finding): boolean => !found.some(({ resolves }) => resolves?.(error));
  const errors = findings.errors.filter(remainsAfterSplit);
  const certain = errors.filter(({ severity }) => severity === "error");
  if (certain[0]) return { refusal: refusalFor(certain[0], certain.length - 1) };

  const order = new Order(context);
  const sure = context.plan.withoutOverridden();
  const stepOf = (node: Node): Step => {
    const labels = labelsOf(node, context);
    const properties = labels?.properties.map(({ name }) => name) ?? [];
    return {
      address: node.address,
      layer: labels?.layer ?? null,
      properties,
      instances: instanceCountOf(node, sure),
      ...locate(node.declaration.block.header),
    };
  };
  const splits = found.map(({ split }) => split);
  const tasks = tasksOf(order, context, commandsOf);
  const waves = [...groupedBy(order.steps, (node) => order.waveOf(node))]
    .sort(([a], [b]) => a - b)
    .map(([number, nodes]) => ({ number, resources: nodes.map(stepOf) }));
  const obstacles = [
    splits,
    findings.missingOrders,
    errors,
    tasks.manualSteps.filter(({ blocksApply }) => blocksApply),
  ];
  return {
    root,
    dialect: graph.root.module.dialect,
    missingOrders: findings.missingOrders.map(problemOf),
    possibleErrors: errors.map(problemOf),
    oneApply: obstacles.every(({ length }) => length === 0),
    instances: sumOf(waves.flatMap(({ resources }) => resources.map(({ instances }) => instances))),
    waves,
    longestChain: order.longestChain().map(({ address }) => address),
    dependsOn: costsOfDependsOn(context, order, locate),
    ...tasks,
    splits,
    notes: notesOn(graph, order),
  };
}

function problemOf({ code, severity, message, file, line }: Finding): Problem {
  return { code, severity, message, file, line };
}

function refusalFor({ file, line, message }: Finding, others: number): Message {
  return sentences(
    say("rollout.refused.error", { file, line }),
    message,
    others > 0 && say("rollout.refused.more-errors", { count: others }),
  );
}

/**
 * A cycle has no order. Broken files are refused too: an order from part of the text would look complete and be
 * wrong.
 */
function refusalOf(graph: Graph, locate: Locate): Message | undefined {
  const at = (span: Span): string => `${locate(span).file}:${locate(span).line}`;
  const [cycleEdges] = cyclesOf(graph);
  const loop = cycleEdges ? shortestLoop(cycleEdges) : [];
  const [edge] = loop;
  if (edge) {
    const names = [edge.from, ...loop.map(({ to }) => to)].map(({ address }) => address).join(" → ");
    return say("rollout.refused.cycle", { cycle: names, place: at(edge.span) });
  }
  for (const { module } of graph.uses) {
    const [problem] = module.files.flatMap(({ problems }) => problems);
    if (problem) return say("rollout.refused.syntax", { place: at(problem.span) });
    if (module.lacksFiles) return say("rollout.refused.unreadable");
  }
  return undefined;
}

/** The costliest first. Each is measured with all the others left in. */
function costsOfDependsOn(context: LabelContext, order: Order, locate: Locate): DependsOnCost[] {
  const costs = context.graph.nodes.flatMap((node): DependsOnCost[] => {
    const edges = node.waitsFor.filter(({ kind }) => kind === "depends-on");
    const attribute = edges.length > 0 ? dependsOnOf(node.declaration.block) : undefined;
    if (!attribute || isAbsent(node, context)) return [];
    const { wave, length } = order.withoutDependsOn(node);
    return [
      {
        address: node.use.prefix + node.declaration.address,
        entries: [...new Set(edges.map(({ span }) => textOf(span)))],
        delay: order.waveOf(node) - wave,
        wavesAdded: order.length - length,
        ...locate(attribute),
      },
    ];
  });
  return costs.sort((a, b) => b.wavesAdded - a.wavesAdded || b.delay - a.delay);
}

function notesOn(graph: Graph, order: Order): Message[] {
  const namesOf = (nodes: readonly Node[]): string =>
    listed([...new Set(nodes.map(({ use, declaration }) => use.prefix + declaration.address))]);
  const unseen = order.steps.filter(({ opaque }) => opaque);
  const steps = new Set(order.steps);
  const absent = graph.nodes.filter((node) => node.kind === "resource" && !steps.has(node));
  return [
    unseen.length > 0 && say("rollout.note.out-of-sight", { names: namesOf(unseen) }),
    order.sorting.guessed.length > 0 && say("rollout.note.guessed", { names: namesOf(order.sorting.guessed) }),
    absent.length > 0 && say("rollout.note.no-instances", { count: absent.length, names: namesOf(absent) }),
  ].filter((note) => note !== false);
}
