/**
 * The stacks that need a new plan after a change. A plan too many costs minutes and a missing one leaves a change
 * undeployed, so here, unlike in a finding, what is out of sight counts.
 */
import { posix } from "node:path";
import type { Prediction } from "../changes/change";
import { impactOfOutputs } from "../changes/impact";
import { predictionOf } from "../changes/predict";
import type { Node } from "../graph/graph";
import { reachedFrom } from "../graph/paths";
import type { Module } from "../module/module";
import { fitsSpelling } from "../resolve/sources";
import type { Root } from "../rules/rule";
import { pathFrom } from "../stacks/named-paths";
import { entersOnlyByNodes, nodesReading } from "../stacks/reader-nodes";
import { isWhole } from "../stacks/spelling";
import { mayRead } from "../stacks/stack-read";
import { SourceFile } from "../syntax/source-file";
import { isWithin } from "../text/paths";
import { outputsOf } from "../values/walk/inputs-and-outputs";
import { versionsReading } from "./across-stacks";
import { changedPathsIn } from "./changed-paths";
import { NamedFiles } from "./named-files";
import { backendFilesIn, isBackendFile, lacksBackendFile } from "./owned-states";
import { predictionsOf } from "./predictions";
import { reachedBy } from "./reached";
import type { Repository } from "./repository";
import type { LoadedRoot } from "./root";
import type { Roots } from "./roots";
import type { Scope } from "./scope";
import { LOCK_FILE } from "./settings/settings";
import type { Stacks } from "./stacks";

export interface NeededPlan {
  readonly dir: string;
  /** Nothing for a root that has none. */
  readonly environment: string | undefined;
}

/** A stack in one environment, with the outputs that may change. Nothing stands for any. */
interface Affected {
  readonly version: Root;
  readonly outputs: readonly string[] | undefined;
}

const VERSION_FILE = /\/\.(?:terraform|opentofu|terragrunt)-version$/;

export class PlansNeeded {
  private readonly changed: readonly string[];
  private readonly named: NamedFiles;

  constructor(
    private readonly scope: Scope,
    private readonly repository: Repository,
    private readonly roots: Roots,
    private readonly stacks: Stacks,
  ) {
    this.changed = changedPathsIn(scope);
    this.named = new NamedFiles(scope, this.changed);
  }

  /** By the stack at which the change starts, so that the caller can free memory in between. */
  *list(environment: string | undefined): Generator<NeededPlan[]> {
    const { rootDirs, goneDirs } = reachedBy(this.scope, this.repository, this.changed);
    const seen = new Set<string>();
    for (const dir of new Set([...rootDirs, ...this.repository.rootDirs()])) {
      const isFromOutside = this.named.isInUnit(dir) || this.differsOutside(dir, rootDirs, goneDirs);
      const root = isFromOutside || rootDirs.includes(dir) ? this.roots.at(dir) : undefined;
      if (!root) continue;
      const pending = this.affectedIn(root, isFromOutside).filter(
        ({ version }) => !environment || (version.environment?.name ?? environment) === environment,
      );
      for (const owner of pending) if (seen.size < seen.add(keyOf(owner)).size) pending.push(...this.readersOf(owner));
      yield pending.map(({ version }) => ({ dir: version.dir, environment: version.environment?.name }));
    }
  }

  /** By what no module and no variable file of the stack holds. */
  private differsOutside(dir: string, reachedDirs: readonly string[], goneDirs: readonly string[]): boolean {
    const { scope, repository, changed } = this;
    if (changed.some((path) => VERSION_FILE.test(path) && isWithin(posix.dirname(path), dir))) return true;
    const unit = scope.units.at(dir);
    if (!unit) {
      const isLoose = (path: string): boolean =>
        isBackendFile(path.split("/").slice(-3).join("/")) &&
        !repository.rootDirs().some((each) => isWithin(each, path) && !isWithin(each, dir));
      return changed.some(isLoose) && lacksBackendFile(scope, repository, dir);
    }
    const source = unit.source === undefined || isWhole(unit.source) ? undefined : pathFrom(dir, unit.source);
    return (
      (source !== undefined && /\/[^\0]+$/.test(source) && reachedDirs.some((each) => fitsSpelling(each, source))) ||
      unit.dependencies.some(({ target }) => typeof target === "string" && goneDirs.includes(target)) ||
      (unit.filesDir !== dir && scope.units.originOf(dir) !== scope.ofBase.get()?.units.originOf(dir))
    );
  }

  private affectedIn(root: LoadedRoot, isFromOutside: boolean): Affected[] {
    const { earlier, runsUnseen } = root;
    const isEdited = !earlier || spellingOf(root) !== spellingOf(earlier);
    const namingIn = this.named.inModulesOf(root);
    const before = earlier ? outputsOf(earlier.graph.root.module) : [];
    const removed = before.filter((name) => !outputsOf(root.graph.root.module).includes(name));
    return predictionsOf(root).flatMap(({ version, prediction }): Affected | [] => {
      const naming = namingIn(version);
      // A file that does not parse gives no prediction.
      const edited = version.plan.inputs.varFiles.filter(
        (file) => file instanceof SourceFile && this.isChanged(file.path),
      );
      const isAffected =
        isFromOutside ||
        isEdited ||
        naming.length + edited.length > 0 ||
        !prediction ||
        prediction.unseen.length > 0 ||
        predictionOf(version)?.isEdited();
      if (!isAffected) return [];
      const own = prediction && { ...prediction, changedOutputs: () => predictionOf(version)?.changedOutputs() ?? [] };
      const isOpen = isFromOutside || (runsUnseen && (edited.length > 0 || !!prediction?.unseen.length));
      const outputs = own && !isOpen ? outputsAfter(version, [own], naming) : undefined;
      return { version, outputs: outputs && [...outputs, ...removed] };
    });
  }

  private isChanged(path: string): boolean {
    return this.changed.includes(this.scope.files.realPath(path) ?? path);
  }

  private readersOf({ version: owner, outputs }: Affected): Affected[] {
    const { stacks, roots, scope } = this;
    const ofSettings = stacks
      .dirs()
      .filter((dir) => scope.settings.linksFrom(dir, "add").some(({ to }) => to === owner.dir))
      .flatMap((dir) => roots.at(dir) ?? [])
      .flatMap((root) => versionsReading(root, {}, owner, []).map((version) => ({ version, outputs: undefined })));
    if (outputs?.length === 0) return ofSettings;
    const linked = stacks.linksTo(owner.dir, outputs).map(({ root, link }) => ({ root, ...link }));
    const unlinked = stacks.unlinkedReadsOf(owner.dir, outputs).flatMap(({ from, read }) => {
      const root = from === owner.dir ? undefined : roots.at(from);
      return root ? { root, read, to: undefined } : [];
    });
    const environments = roots.at(owner.dir)?.foundEnvironments ?? [];
    const ofReads = [...linked, ...unlinked].flatMap(({ root, to, read }) => {
      const changed = outputs ?? read.outputs.map(({ name }) => name);
      if (!mayRead(read, changed)) return [];
      const all = [...new Set([...outputsOf(owner.graph.root.module), ...changed])];
      const way = { deployment: to?.deployment, environment: read.environment };
      return versionsReading(root, way, owner, environments).map((version): Affected => {
        const { graph, unit } = version;
        if (roots.at(version.dir)?.runsUnseen || !entersOnlyByNodes(unit, read, changed))
          return { version, outputs: undefined };
        const nodes = nodesReading(graph, unit, read, changed);
        const impacts = outputs ? nodes.map((node) => impactOfOutputs(version, node, { all, changed })) : [];
        return { version, outputs: outputsAfter(version, impacts, outputs ? [] : nodes) };
      });
    });
    return [...ofSettings, ...ofReads];
  }
}

function keyOf({ version, outputs }: Affected): string {
  return JSON.stringify([version.dir, version.environment?.name, outputs?.toSorted()]);
}

/** Those that are predicted to change, and those that rest on `nodes` or on an edit whose effect is out of sight. */
function outputsAfter(
  { graph }: Root,
  predictions: readonly Prediction[],
  nodes: readonly Node[],
): string[] | undefined {
  const unseen = predictions
    .flatMap((each) => each.unseen)
    .map(({ address }) => address.replace(/\[(?:"(?:[^"\\]|\\.)*"|\d+)\]/g, ""))
    .map((address) => graph.nodes.filter((node) => node.address === address));
  if (unseen.some(({ length }) => length === 0)) return undefined;
  const after = [...new Set([...nodes, ...unseen.flat()])].flatMap((node) => [node, ...reachedFrom(node, "awaitedBy")]);
  const outputs = after.filter(({ kind, use }) => kind === "output" && use === graph.root);
  return [
    ...new Set([
      ...predictions.flatMap((each) => each.changedOutputs()),
      ...outputs.map(({ declaration }) => declaration.name),
    ]),
  ];
}

/** All the text that every environment shares. A backend or a provider's version changes no resource, but needs a plan. */
function spellingOf({ graph, dir, scope }: LoadedRoot): string {
  const unit = scope.units.at(dir);
  const modules = [...new Set<Module>(graph.uses.map(({ module }) => module))];
  const paths = [
    ...(unit?.paths ?? []),
    ...(unit?.readPaths ?? []),
    ...[LOCK_FILE, ...backendFilesIn(scope.files, dir)].map((path) => `${dir}/${path}`),
  ];
  const texts = paths.map((path) => scope.files.text(path)).filter((text) => typeof text === "string");
  return JSON.stringify([...modules.flatMap(({ files }) => files.map(({ text }) => text)), ...texts]).replaceAll(
    "\\r\\n",
    "\\n",
  );
}
