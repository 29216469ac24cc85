/** A rename with what its edits cannot settle: what to review, and what to run or change afterwards. */
import { posix } from "node:path";
import { isCall } from "../../changes/address";
import { blockPathOf, nodeAtPath } from "../../changes/node-paths";
import { movesIn, passesThrough } from "../../changes/statements";
import type { Node } from "../../graph/graph";
import { listed } from "../../messages/listed";
import { type Message, say } from "../../messages/say";
import { type Declaration, repetitionOf } from "../../module/declaration";
import { isVarFile, programOf } from "../../module/files";
import { isPublished } from "../../resolve/callers";
import { usesWithin } from "../../resolve/module-tree";
import type { Root } from "../../rules/rule";
import { attributeOf } from "../../syntax/query";
import type { Position } from "../../text/lines";
import { mentionsInOtherStacks } from "../names/across-stacks";
import type { Name } from "../names/name";
import { fileExporting, filePassing } from "../names/outside-values";
import { hasWord, Refusal, where } from "../names/refusal";
import { aliasAt, rename, targetAt } from "../names/rename";
import { renameAlias } from "../names/rename-alias";
import { isInterface, mentionsOf, wordOf } from "../names/uses";
import type { Project } from "../project";
import type { Planned, Restructuring } from "./plan";

type Notes = Partial<Pick<Restructuring, "reviews" | "steps" | "renamesUnseenValue" | "renamesLocal">>;

export function planRename(project: Project, path: string, position: Position, newName: string): Planned {
  try {
    const alias = aliasAt(project, path, position);
    const changes = alias ? renameAlias(project, alias, newName) : rename(project, path, position, newName);
    if (changes.length === 0) return { changes, reviews: [] };
    const target = alias ? { mention: alias, declaration: undefined } : targetAt(project, path, position);
    const { mention, declaration } = target;
    const notes = declaration ? notesOn(project, mention.dir, declaration, newName) : notesOnAlias(project, mention);
    const steps = [...(notes.steps ?? []), ...fetchersLeftBehind(project, mention, newName)];
    return { changes, reviews: [], ...notes, steps };
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.message };
    throw error;
  }
}

function notesOn(project: Project, dir: string, declaration: Declaration, newName: string): Notes {
  switch (declaration.kind) {
    case "resource":
      return { reviews: unappliedCounts(project, dir, declaration) };
    case "module": {
      const module = project.moduleAt(dir);
      const steps = module ? [say("modules.step.init", { program: programOf(module) })] : [];
      return { reviews: unappliedCounts(project, dir, declaration), steps };
    }
    case "variable":
      return notesOnVariable(project, dir, declaration, newName);
    case "output":
      return notesOnReaders(project, dir, declaration.name, newName);
    case "local":
      return { renamesLocal: true };
    default:
      return {};
  }
}

/** The state names each resource's provider, and Terraform needs that very one to destroy what has left the code. */
function notesOnAlias(project: Project, alias: Name): Notes {
  const isConfigured = project.moduleAt(alias.dir)?.declarations.has(alias.address);
  return { steps: isConfigured ? [say("rename.step.alias", { name: wordOf(alias) })] : [], renamesUnseenValue: true };
}

/** A call that fetches the module from its repository means another commit of it, so it must not change yet. */
function fetchersLeftBehind(project: Project, renamed: Name, newName: string): Message[] {
  const name = wordOf(renamed);
  const folders = (isInterface(renamed) ? project.fetchersOf(renamed.dir) : [])
    .filter((dir) => project.pathsIn(dir).some((path) => hasWord(project.text(path), name)))
    .map((dir) => posix.relative(renamed.dir, dir));
  return folders.length > 0 ? [say("rename.step.fetchers", { folders: listed(folders), name, newName })] : [];
}

/** Terraform's own move to or from `[0]` is not made for a resource that a `moved` block takes along. */
function unappliedCounts(project: Project, dir: string, { kind, address, name }: Declaration): Message[] {
  const addresses = [...project.rootsReaching(dir)].flatMap((root) => {
    const { graph } = root;
    const nodes = graph.uses
      .filter(({ module }) => module.dir === dir)
      .flatMap((use) => {
        const called = kind === "module" ? use.child(name) : undefined;
        return called ? usesWithin(called).flatMap((each) => graph.nodesIn(each)) : (graph.nodeAt(use, address) ?? []);
      });
    return nodes.filter((node) => needsImpliedMove(root, node)).map((node) => node.address);
  });
  return addresses.length > 0 ? [say("rename.review.count", { addresses: listed([...new Set(addresses)]) })] : [];
}

function needsImpliedMove({ graph, base }: Root, node: Node): boolean {
  const path = blockPathOf(node);
  const deployed = node.kind === "resource" && base && nodeAtPath(base.graph, path);
  if (!deployed) return false;
  const repeaters = [node, deployed].flatMap(({ declaration }) => repetitionOf(declaration)?.name ?? []);
  const isMovedByBlock = movesIn(graph).some((move) =>
    [move.from, move.to].some((end) => !end.every(isCall) && passesThrough(path, move, end)),
  );
  return repeaters.length === 1 && repeaters[0] === "count" && !isMovedByBlock;
}

/** Terraform ignores a `TF_VAR_` variable that names nothing. It refuses such a `-var`, and asks for a value without a default. */
function notesOnVariable(project: Project, dir: string, { address, name, block }: Declaration, newName: string): Notes {
  if (project.stacks.runningAsRoot(dir).length === 0) return {};
  const isInFile = mentionsOf(project, { dir, address }).some(({ span }) => isVarFile(span.source.path));
  const isSetIn = ({ environment, plan }: Root): boolean =>
    !environment?.varFiles.length || plan.inputs.varFiles.some((file) => attributeOf(file, name));
  const isSetByFiles = isInFile && (project.rootAt(dir)?.environments ?? []).every(isSetIn);
  const isSetInSight = isSetByFiles || mentionsInOtherStacks(project, { dir, address }).length > 0;
  const isDeployed = [...project.rootsReaching(dir)].some(({ graph }) => !isPublished(graph.root));
  const mayFallToDefault = isDeployed && !isSetInSight && attributeOf(block, "default");
  const file = filePassing(project, dir, name);
  // The environment beats a default and a unit's input, but not a variable file.
  const waiting = isSetByFiles ? undefined : fileExporting(project, dir, newName);
  return {
    reviews: [
      ...(file === undefined ? [] : [say("rename.review.script", { file, name, newName })]),
      ...(waiting === undefined ? [] : [say("rename.review.exported", { file: waiting, newName })]),
    ],
    steps: mayFallToDefault && file === undefined ? [say("rename.step.environment-variable", { name, newName })] : [],
    renamesUnseenValue: true,
  };
}

/** The new name reaches the state only with an apply. Until then a reader fails, or takes its fallback. */
function notesOnReaders(project: Project, dir: string, name: string, newName: string): Notes {
  const reads = project.stacks
    .runningAsRoot(dir)
    .flatMap((each) => project.stacks.linksTo(each, [name]))
    .flatMap(({ link }) =>
      link.read.outputs
        .filter((output) => output.name === name && !output.isMock)
        .map((output) => ({ ...output, stack: posix.basename(link.from) })),
    );
  if (reads.length === 0) return {};
  const optional = reads.find(({ isRequired }) => !isRequired);
  const stacks = listed([...new Set(reads.map(({ stack }) => stack))]);
  return {
    reviews: optional
      ? [say("rename.review.fallback", { stack: optional.stack, place: where(project, optional.at), newName })]
      : [],
    steps: [say("rename.step.apply-first", { stacks, newName })],
    renamesUnseenValue: true,
  };
}
