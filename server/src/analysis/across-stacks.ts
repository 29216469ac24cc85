/** Follows a change of one stack's outputs into the stacks that read them. */

import { posix } from "node:path";
import type { Prediction } from "../changes/change";
import { impactOfOutputs } from "../changes/impact";
import { listed } from "../messages/listed";
import { say } from "../messages/say";
import type { Root } from "../rules/rule";
import { type Environment, isNamed } from "../stacks/environment";
import { nodesReading } from "../stacks/reader-nodes";
import { type Link, mayRead } from "../stacks/stack-read";
import { groupedBy } from "../text/groups";
import { outputsOf } from "../values/walk/inputs-and-outputs";
import { type PlacedPrediction, placed } from "./root-changes";
import type { Roots } from "./roots";
import type { Stacks } from "./stacks";

/** What a stack perhaps does at its next apply, once one that it reads has been applied. */
export interface Followed extends PlacedPrediction {
  readonly dir: string;
  readonly environment: string | undefined;
}

export interface Changed {
  readonly root: Root;
  readonly outputs: readonly string[];
}

/** With every stack that reads a changed output, also where nothing follows in it. */
export function followIntoReaders(stacks: Stacks, roots: Roots, starts: readonly Changed[]): Followed[] {
  const pending = [...starts];
  const seen = new Set<string>();
  const followed: Followed[] = [];
  // Looking for readers evaluates every unit, so it is left out where no output changes.
  for (const owner of pending)
    for (const { root, link } of owner.outputs.length > 0 ? stacks.linksTo(owner.root.dir, owner.outputs) : []) {
      const way = { deployment: link.to.deployment, environment: link.read.environment };
      const environments = roots.at(owner.root.dir)?.foundEnvironments ?? [];
      for (const reader of mayRead(link.read, owner.outputs)
        ? versionsReading(root, way, owner.root, environments)
        : []) {
        const [dir, environment] = [reader.dir, reader.environment?.name];
        if (seen.size === seen.add(JSON.stringify([dir, environment, link.read.address, owner.outputs])).size) continue;
        const outputs = { all: outputsOf(owner.root.graph.root.module), changed: owner.outputs };
        const predictions = nodesReading(reader.graph, reader.unit, link.read, owner.outputs).map((node) =>
          impactOfOutputs(reader, node, outputs),
        );
        followed.push({
          dir,
          environment,
          unseen: [],
          changes: predictions.flatMap((each) => changesIn(roots, each, link, owner)),
        });
        pending.push({
          root: reader,
          outputs: [...new Set(predictions.flatMap((each) => each.changedOutputs()))].sort(),
        });
      }
    }
  return followed;
}

/**
 * A reader that names none of the owner's `environments` is taken to read the one of its own name. That also holds where
 * a backend file is named otherwise than its environment, as `production.tfbackend` is beside `prod.tfvars`.
 */
export function versionsReading(
  reader: Root,
  read: { readonly deployment?: string | undefined; readonly environment?: string | undefined },
  { environment: changed }: Root,
  environments: readonly Environment[],
): readonly Root[] {
  const isRead = (each: Environment): boolean => isNamed(each, read.deployment);
  if (changed && environments.some(isRead) && !isRead(changed)) return [];
  const all = reader.environments.filter(
    ({ environment }) => !read.environment || read.environment === environment?.name,
  );
  const alike =
    read.deployment === undefined ? all.filter(({ environment }) => environment?.name === changed?.name) : [];
  return alike.length > 0 ? alike : reader.environments.length > 0 ? all : [reader];
}

/** A replaced object may get its old name or ARN back, so nothing that follows from its outputs is certain. */
function changesIn(
  roots: Roots,
  prediction: Prediction,
  { from, to, read }: Link,
  { outputs }: Changed,
): Followed["changes"] {
  const root = roots.at(from);
  if (!root) return [];
  const named = outputs.filter((name) => read.outputs.some((each) => each.name === name));
  const values = {
    stack: posix.relative(from, to.dir),
    names: listed(named.length > 0 ? named : outputs),
    count: named.length || outputs.length,
  };
  const first = { message: say("chain.output-changes", values), place: root.scope.placeOf(read.at) };
  return placed(root, prediction).changes.map((change) => ({
    ...change,
    certain: false,
    doubt: say("chain.after-other-stack", { stack: values.stack }),
    because: [first, ...change.because.slice(1)],
  }));
}

/** One for each stack and environment. Of two changes to one instance the earlier one stays. */
export function joinedByStack<Each extends Followed>(all: readonly Each[]): Each[] {
  return [...groupedBy(all, ({ dir, environment }) => JSON.stringify([dir, environment])).values()].map((alike) => {
    const byAddress = groupedBy(
      alike.flatMap(({ changes }) => changes),
      ({ address }) => address,
    );
    const own = alike[0] as Each;
    const others = [...byAddress.values()].flatMap(([first]) => (first && !own.changes.includes(first) ? first : []));
    return { ...own, changes: [...own.changes, ...others] };
  });
}
