/** The part of the facade that says what an apply would do. */

import { impactOf, withoutKeys } from "../changes/impact";
import { predictionOf } from "../changes/predict";
import { mayRead } from "../stacks/stack-read";
import { unlessVarying } from "../values/domain/budget";
import { type Changed, type Followed, followIntoReaders, joinedByStack } from "./across-stacks";
import { changedPathsIn } from "./changed-paths";
import type { ComparedRoots } from "./compared-roots";
import { withNotesOnNamedFiles } from "./named-file-notes";
import { PlansNeeded } from "./plans-needed";
import { predictionsOf } from "./predictions";
import { type Reached, reachedBy } from "./reached";
import type { Repository } from "./repository";
import { inEnvironment } from "./root";
import {
  type ChangesSoFar,
  changesUnder,
  type PlacedPrediction,
  placed,
  type Refusal,
  type RootChanges,
  refusalsUnder,
} from "./root-changes";
import type { Roots } from "./roots";
import type { Scope } from "./scope";
import type { Stacks } from "./stacks";

export class Changes {
  constructor(
    private readonly scope: Scope,
    private readonly repository: Repository,
    private readonly roots: Roots,
    private readonly compared: ComparedRoots,
    private readonly stacks: Stacks,
  ) {}

  /** The roots in which something may differ from the base. Without `changedPaths`, it asks git for them. */
  reached(changedPaths?: readonly string[]): Reached {
    return reachedBy(this.scope, this.repository, changedPaths);
  }

  /** It asks git, or reads every file of a base that is a folder. */
  changedPaths(): string[] {
    return changedPathsIn(this.scope);
  }

  /** What applying the compared roots would do, as far as that can be had without a job. */
  soFar(): ChangesSoFar {
    const dirs = this.repository.rootDirs().filter((dir) => typeof this.compared.baseFor(dir) === "object");
    const analysed = dirs.filter((dir) => this.roots.isAnalysed(dir) && !this.roots.isPredictionPostponed(dir));
    return {
      roots: analysed.flatMap((dir) => this.roots.changesIn(dir) ?? []),
      failedDirs: analysed.filter((dir) => !this.roots.changesIn(dir)),
      isWorking: analysed.length < dirs.length || [...this.compared.readAhead.value.values()].includes(false),
    };
  }

  /**
   * For each environment of a root. None without a base. The root is loaded on this thread, and no rule is run.
   * Those of `changedPaths` that the root hands to a provider are listed as out of sight.
   */
  in(rootDir: string, changedPaths?: readonly string[]): readonly RootChanges[] {
    const root = this.roots.at(rootDir);
    if (!root) return [];
    return changedPaths ? withNotesOnNamedFiles(root, changesUnder(root), changedPaths) : changesUnder(root);
  }

  /** Why Terraform will not carry out a predicted plan. */
  refusalsIn(rootDir: string, environment?: string): Refusal[] {
    const root = this.roots.at(rootDir);
    return root?.base ? refusalsUnder(root, environment) : [];
  }

  /** Of the outputs that a root had in the base, those that may have another value afterwards. */
  changedOutputsIn(rootDir: string): string[] {
    const root = this.roots.at(rootDir);
    const names = (root ? predictionsOf(root) : []).flatMap(
      ({ version, prediction }) =>
        unlessVarying(() => prediction?.changedOutputs() ?? []) ?? predictionOf(version)?.changedOutputs() ?? [],
    );
    return [...new Set(names)].filter((name) => root?.base?.graph.root.module.declarations.get(`output.${name}`));
  }

  /** What the change of a root does to the stacks that read it. */
  inReadersOf(rootDir: string, environment?: string): Followed[] {
    const root = this.roots.at(rootDir);
    const starts = (root ? predictionsOf(root) : [])
      .filter(({ version }) => !environment || (version.environment?.name ?? environment) === environment)
      .map(({ version }): Changed => ({ root: version, outputs: predictionOf(version)?.changedOutputs() ?? [] }));
    return followIntoReaders(this.stacks, this.roots, starts);
  }

  /**
   * The roots for which `inReadersOf` may have something to tell. No root is loaded for this. As long as the items of
   * `basis` stay the same, so does what it tells.
   */
  withReadersAmong(compared: readonly RootChanges[]): { rootDirs: string[]; basis: unknown[] } {
    const { roots, scope } = this;
    const sound = compared.filter(({ faults, faultsInBase }) => faults.length + faultsInBase.length === 0);
    const links = sound.length > 0 ? this.stacks.linksByOwner() : new Map<string, never[]>();
    const isLive = (dir: string): boolean => roots.liveRootDirs().includes(dir);
    const rootDirs = [...new Set(sound.map(({ dir }) => dir))].filter((dir) => {
      const reads = (links.get(dir) ?? []).map(({ read }) => read);
      const root = reads.length > 0 && isLive(dir) ? roots.at(dir) : undefined;
      const changed = root && unlessVarying(() => predictionOf(root.shared)?.changedOutputs());
      return reads.some((read) => !changed || (changed.length > 0 && mayRead(read, changed)));
    });
    const involved = new Set(rootDirs);
    for (const dir of involved) for (const { from } of links.get(dir) ?? []) involved.add(from);
    // A job gives new facts whenever anything that its root reads has changed.
    const versions = [...involved].map((dir) => (isLive(dir) ? scope.files.revision?.changedAt : roots.factsOf(dir)));
    return { rootDirs, basis: [this, ...rootDirs, ...versions] };
  }

  plansNeeded(): PlansNeeded {
    return new PlansNeeded(this.scope, this.repository, this.roots, this.stacks);
  }

  /** What would follow if something were replaced, or got a new value. Nothing where the address names no such thing. */
  impactOf(
    rootDir: string,
    address: string,
    environment?: string,
  ): (PlacedPrediction & { readers: Followed[] }) | undefined {
    const root = this.roots.at(rootDir);
    const version = root && inEnvironment(root, environment);
    const impact = version && impactOf(version, address);
    if (!root || !version || !impact) return undefined;
    const readers = followIntoReaders(this.stacks, this.roots, [{ root: version, outputs: impact.changedOutputs() }]);
    const own = placed(root, impact);
    const all = [...this.impactInUsersOf(rootDir, address, own, environment), ...readers];
    return { ...own, readers: joinedByStack(all).filter(({ changes }) => changes.length > 0) };
  }

  /** In the stacks that run or call a module, and in their readers. What `own` tells of the module is not repeated. */
  private impactInUsersOf(moduleDir: string, address: string, own: PlacedPrediction, environment?: string): Followed[] {
    const { stacks, roots, repository } = this;
    const told = new Set(own.changes.map((change) => withoutKeys(change.address)));
    const dirs = stacks.unitAt(moduleDir) ? [] : repository.callers.rootsReaching(moduleDir);
    return dirs.flatMap((dir) => {
      const root = dir === moduleDir || (environment && !stacks.isIn(dir, environment)) ? undefined : roots.at(dir);
      if (!root) return [];
      const version = inEnvironment(root, environment);
      return version.graph.uses.flatMap(({ module, prefix }) => {
        const impact = module.dir === moduleDir ? impactOf(version, prefix + address) : undefined;
        if (!impact) return [];
        const isNew = (each: string): boolean => !each.startsWith(prefix) || !told.has(each.slice(prefix.length));
        const changes = placed(root, impact).changes.filter((change) => isNew(withoutKeys(change.address)));
        return [
          { dir, environment: version.environment?.name, changes, unseen: [] },
          ...followIntoReaders(stacks, roots, [{ root: version, outputs: impact.changedOutputs() }]),
        ];
      });
    });
  }
}
