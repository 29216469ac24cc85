/** The two roots of a move, and the pairs of states between which the objects go. */
import { posix } from "node:path";
import type { Graph } from "../../../graph/graph";
import { listed } from "../../../messages/listed";
import { type Message, say } from "../../../messages/say";
import { extensionOf } from "../../../module/files";
import type { Module } from "../../../module/module";
import type { Root } from "../../../rules/rule";
import { commonAncestorOf, throughLinks } from "../../../text/paths";
import type { ModuleInstance } from "../../../values/walk/module-instance";
import { Refusal } from "../../names/refusal";
import type { Project } from "../../project";
import { wholeModuleAt } from "../border";
import { Draft } from "../draft";
import { checkReleases } from "./releases";

/** One environment of the source, or one Terragrunt unit that runs it, with its counterpart. */
export interface Deployment {
  /** Nothing where there is only one. */
  readonly name: string | undefined;
  readonly from: Root;
  /** Nothing where the target is new. */
  readonly to: Root | undefined;
  /** The target's folder, or that of its unit. */
  readonly toDir: string;
}

export interface Move {
  readonly project: Project;
  readonly source: Module;
  /** Nothing where it is new. */
  readonly target: Module | undefined;
  readonly toDir: string;
  /** Of the source. */
  readonly graph: Graph;
  readonly deployments: readonly Deployment[];
  readonly usesTerragrunt: boolean;
  /** What messages call the two folders. */
  readonly names: { readonly from: string; readonly to: string };
  readonly draft: Draft;
  readonly reviews: Message[];
}

/** Throws a `Refusal` where the two cannot be paired. */
export function moveBetween(project: Project, source: Module, wantedDir: string): Move {
  const toDir = throughLinks(project, wantedDir);
  const above = commonAncestorOf([source.dir, toDir]);
  const nameOf = (dir: string): string => posix.relative(above, dir) || posix.basename(dir);
  const names = { from: nameOf(source.dir), to: nameOf(toDir) };
  if (toDir === source.dir) throw new Refusal(say("roots.same-root", names));
  if (project.text(toDir) !== undefined) throw new Refusal(say("roots.is-file", names));
  const target = project.pathsIn(toDir).length > 0 ? wholeModuleAt(project, toDir) : undefined;
  for (const { dir } of target ? [source, target] : [source]) {
    const isCalled = project.callersOf(dir).length + project.computedCallersOf(dir).length > 0;
    if (isCalled) throw new Refusal(say("roots.not-a-root", { folder: nameOf(dir) }));
  }

  const units = project.stacks.runningAsRoot(source.dir).filter((dir) => project.stacks.unitAt(dir));
  const pair = { project, source, target, toDir, names };
  const deployments = units.length > 0 ? unitPairs(pair, units) : environmentPairs(pair);
  const [sources, targets] = [deployments.map(({ from }) => from), deployments.flatMap(({ to }) => to ?? [])];
  const reviews = [
    ...checkReleases(sources, targets),
    ...(project.stacks.mayRunOutOfSight(source.dir) ? [say("roots.units-out-of-sight", names)] : []),
  ];
  const { graph } = sources[0] as Root;
  const draft = new Draft(project, source.files[0]);
  return { ...pair, graph, deployments, usesTerragrunt: units.length > 0, draft, reviews };
}

type Pair = Pick<Move, "project" | "source" | "target" | "toDir" | "names">;

/** With another list of environments, some objects would get no owner, and others two. */
function environmentPairs({ project, source, target, toDir, names }: Pair): Deployment[] {
  if (project.stacks.unitAt(toDir) || project.stacks.runningAsRoot(toDir).some((dir) => project.stacks.unitAt(dir)))
    throw new Refusal(say("roots.only-target-is-unit", names));
  const each = (dir: string): readonly Root[] => {
    const root = project.rootAt(dir);
    if (!root) throw new Refusal(say("roots.not-a-root", { folder: posix.basename(dir) }));
    const [count, most] = [project.stacks.environmentsOf(dir).length, root.environments.length];
    if (count > most)
      throw new Refusal(say("roots.too-many-environments", { folder: posix.basename(dir), count, most }));
    return root.environments.length > 0 ? root.environments : [root];
  };
  const [ours, theirs] = [each(source.dir), target && each(toDir)];
  const namesOf = (roots: readonly Root[]): string[] => roots.flatMap((root) => root.environment?.name ?? []).sort();
  if (theirs && namesOf(ours).join() !== namesOf(theirs).join()) {
    const environments = listed([...new Set([...namesOf(ours), ...namesOf(theirs)])]);
    throw new Refusal(say("roots.environments-differ", { ...names, environments }));
  }
  return ours.map((from) => {
    const name = from.environment?.name;
    return { name, from, to: theirs?.find(({ environment }) => environment?.name === name), toDir };
  });
}

/** Each unit's counterpart lies beside it, so that both take the same files from the folders above. */
function unitPairs({ project, source, target, toDir, names }: Pair, units: readonly string[]): Deployment[] {
  const theirs = target ? project.stacks.runningAsRoot(toDir).filter((dir) => project.stacks.unitAt(dir)) : [];
  const above = commonAncestorOf(units);
  const deployments = units.flatMap((dir): Deployment | [] => {
    const from = project.rootAt(dir);
    const beside = theirs.filter((each) => posix.dirname(each) === posix.dirname(dir));
    const unitDir = target ? beside[0] : posix.join(dir, "..", posix.basename(toDir));
    const isFree = target ? beside.length === 1 : unitDir !== undefined && !project.stacks.unitAt(unitDir);
    const isBeside = target || posix.dirname(toDir) === posix.dirname(source.dir);
    if (!from || from.unit?.filesDir !== dir || unitDir === undefined || !isFree || !isBeside) return [];
    const name = units.length > 1 ? posix.relative(above, dir) : undefined;
    return { name, from, to: target && project.rootAt(unitDir), toDir: unitDir };
  });
  const paired = new Set(deployments.map((each) => each.toDir));
  if (paired.size !== units.length || (target && theirs.length !== units.length))
    throw new Refusal(say("roots.units-differ", names));
  return deployments;
}

/** A file such as `outputs.tf` in the source or the target. A new target takes the source's extension. */
export function fileIn({ source, target, toDir }: Move, dir: string, stem: string): string {
  return posix.join(dir, stem + extensionOf(dir === toDir ? (target ?? source) : source));
}

/** The root module with the values of one deployment. */
export function instanceOf({ plan, graph }: Root): ModuleInstance {
  return plan.search(graph.root, (instance) => instance)?.found ?? plan.firstPassOf(graph.root);
}

/** Whether a stack reads another, directly or through others. */
export function readsStack({ stacks }: Project, reader: string, dir: string): boolean {
  const reached = new Set(stacks.linksFrom(reader).map(({ to }) => to.dir));
  for (const each of reached) for (const { to } of stacks.linksFrom(each)) reached.add(to.dir);
  return reached.has(dir);
}
