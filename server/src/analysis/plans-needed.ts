/**
 * The stacks that need a new plan after a change. A plan too many costs minutes and a missing one leaves a change
 * undeployed, so here, unlike in a finding, what is out of sight counts.
 */
import type { Prediction } from "../changes/change";
import { impactOfOutputs, withoutKeys } from "../changes/impact";
import { predictionOf } from "../changes/predict";
import type { Node } from "../graph/graph";
import { reachedFrom } from "../graph/paths";
import { isVarFile } from "../module/files";
import { fitsSpelling } from "../resolve/sources";
import type { Root } from "../rules/rule";
import { entersOnlyByNodes, nodesReading } from "../stacks/reader-nodes";
import { mayRead } from "../stacks/stack-read";
import { SourceFile } from "../syntax/source-file";
import { cached } from "../text/memo";
import { outputsOf } from "../values/walk/inputs-and-outputs";
import { versionsReading } from "./across-stacks";
import { changedPathsIn } from "./changed-paths";
import { ChangesAround } from "./changes-around";
import { Unreadable } from "./disk";
import { mayTakeInput, NamedFiles } from "./named-files";
import { loadedVarFiles } from "./plan-inputs";
import { predictionsOf } from "./predictions";
import { reachedBy } from "./reached";
import type { Repository } from "./repository";
import type { LoadedRoot } from "./root";
import type { Roots } from "./roots";
import type { Scope } from "./scope";
import { editsBetween, isSameAt } from "./stack-edits";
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

export class PlansNeeded {
  /** The stacks that only the base has. */
  readonly goneDirs: readonly string[];
  private readonly reachedDirs: ReadonlySet<string>;
  /** The modules that those stacks are made of. */
  private readonly reachedModuleDirs: readonly string[];
  private readonly byModule = new Map<string, Affected["outputs"][]>();
  private readonly varFiles: readonly string[];
  private readonly named: NamedFiles;
  private readonly around: ChangesAround;

  constructor(
    private readonly scope: Scope,
    private readonly repository: Repository,
    private readonly roots: Roots,
    private readonly stacks: Stacks,
  ) {
    const changed = changedPathsIn(scope);
    const { rootDirs, goneDirs } = reachedBy(scope, repository, changed);
    this.goneDirs = goneDirs;
    this.reachedDirs = new Set(rootDirs);
    this.reachedModuleDirs = [...(repository.units.dirs.size > 0 ? repository.layout.moduleDirs : [])].filter(
      (dir) =>
        !repository.units.dirs.has(dir) && repository.rootDirsReaching(dir).some((each) => rootDirs.includes(each)),
    );
    this.varFiles = changed.filter(isVarFile);
    this.named = new NamedFiles(scope, changed);
    this.around = new ChangesAround(scope, repository, changed, goneDirs);
  }

  /** By the stack at which the change starts, so that the caller can free memory in between. A stack may come again. */
  *list(environment?: string): Generator<NeededPlan[]> {
    const seen = new Set<string>();
    for (const dir of new Set([...this.reachedDirs, ...this.repository.rootDirs()])) {
      const starts = this.startingAt(dir);
      if (!starts) continue;
      const pending = starts.filter(
        ({ version }) => !environment || (version.environment?.name ?? environment) === environment,
      );
      for (const owner of pending) if (seen.size < seen.add(keyOf(owner)).size) pending.push(...this.readersOf(owner));
      yield pending.map(({ version }) => ({ dir: version.dir, environment: version.environment?.name }));
    }
  }

  /** Nothing where the stack did not have to be loaded. */
  private startingAt(dir: string): Affected[] | undefined {
    const taken = this.named.inUnit(dir, (name) => mayTakeInput(this.roots.at(dir), name));
    const isOpen = taken === "unseen" || this.around.changeOriginOf(dir);
    const isSetUpAnew = this.around.changeSetUpOf(dir);
    const possibleDirs = this.scope.units.at(dir)?.possibleDirs ?? [];
    const modules = this.reachedModuleDirs.filter((each) => possibleDirs.some((one) => fitsSpelling(each, one)));
    const isReached = this.reachedDirs.has(dir) || taken === "evaluated";
    const root = isOpen || isSetUpAnew || isReached || modules.length > 0 ? this.roots.at(dir) : undefined;
    if (!root) return undefined;
    const inAll = (outputs: Affected["outputs"]): Affected[] =>
      versionsOf(root).map((version) => ({ version, outputs }));
    if (isOpen) return inAll(undefined);
    const ofModules = modules.flatMap((each) => this.outputsAfterEditOf(each));
    return [...(isSetUpAnew ? inAll([]) : []), ...(isReached ? this.editedIn(root) : []), ...ofModules.flatMap(inAll)];
  }

  /** Empty where the module is not edited. Kept, since many units may run one. */
  private outputsAfterEditOf(moduleDir: string): Affected["outputs"][] {
    return cached(this.byModule, moduleDir, () => {
      const root = this.roots.at(moduleDir);
      return root ? this.editedIn(root).map(({ outputs }) => outputs) : [];
    });
  }

  /** By its own text and values, or by a file that its modules read. */
  private editedIn(root: LoadedRoot): Affected[] {
    const earlier = root.earlier ?? root.rootInBase ?? root;
    const edits = editsBetween(earlier, root);
    const namingIn = this.named.inModulesOf(root);
    const differs = (paths: readonly string[]): boolean => !isSameAt(paths, earlier, root);
    const isEdited = (version: Root): boolean => edits.isEditedIn(version.environment?.name);
    // A base that does not parse gives no prediction.
    if (!root.earlier)
      return versionsOf(root)
        .filter((version) => isEdited(version) || namingIn(version).length > 0 || differs(this.varFiles))
        .map((version) => ({ version, outputs: undefined }));
    const present = outputsOf(root.graph.root.module);
    const removed = outputsOf(earlier.graph.root.module).filter((name) => !present.includes(name));
    return predictionsOf(root).flatMap(({ version, prediction }): Affected | [] => {
      const [naming, own] = [namingIn(version).map(({ node }) => node), predictionOf(version)];
      if (!prediction || !own || this.mayLoadUnreadableChange(version)) return { version, outputs: undefined };
      const broken = version.plan.inputs.varFiles.flatMap((file) =>
        file instanceof SourceFile && file.problems.length > 0 ? file.path : [],
      );
      const { unseen } = prediction;
      const isAffected = isEdited(version) || naming.length + unseen.length > 0 || own.isEdited() || differs(broken);
      if (!isAffected) return [];
      const isOpen = root.runsUnseen && (edits.hasNewValues || unseen.length > 0);
      const outputs = isOpen ? undefined : outputsAfter(version, [{ ...own, unseen }], naming);
      return { version, outputs: outputs && [...outputs, ...removed] };
    });
  }

  /** As a variable file that git-crypt has locked, whose values cannot be compared and do not tell whom it is for. */
  private mayLoadUnreadableChange({ dir, environment }: Root): boolean {
    const unreadable = this.varFiles.filter((path) => this.scope.files.text(path) instanceof Unreadable);
    if (unreadable.length === 0) return false;
    return [
      ...loadedVarFiles(this.scope, dir),
      ...(environment?.varFiles ?? []),
      ...this.repository.surroundingsOf(dir).varFilesNear,
    ].some((path) => unreadable.includes(path));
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
    // A read that fits several stacks is not of one that lacks what it reads.
    const loaded = roots.at(owner.dir);
    const versions = loaded && !loaded.runsUnseen ? [loaded, loaded.rootInBase ?? loaded] : undefined;
    const declared = versions?.flatMap(({ graph }) => outputsOf(graph.root.module));
    const unlinked = stacks.unlinkedReadsOf(owner.dir, outputs ?? declared).flatMap(({ from, read }) => {
      const root = from === owner.dir ? undefined : roots.at(from);
      return root ? { root, read, to: undefined } : [];
    });
    const environments = loaded?.foundEnvironments ?? [];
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

function versionsOf(root: LoadedRoot): readonly Root[] {
  return root.environments.length > 0 ? root.environments : [root];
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
    .map(({ address }) => withoutKeys(address))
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
