/** The part of the facade that looks across stacks. */
import type { ProjectStacks } from "../features/project";
import { fitsSpelling } from "../resolve/sources";
import type { Root } from "../rules/rule";
import { type MappedLink, orderOf, type StackMap } from "../stacks/stack-map";
import { type Link, mayRead, type StackRead } from "../stacks/stack-read";
import { groupedBy } from "../text/groups";
import type { Place } from "../text/lines";
import type { Links } from "./links";
import { isInEnvironment } from "./merge-environments";
import type { Repository } from "./repository";
import type { Roots } from "./roots";
import type { Scope } from "./scope";
import { stackReadsOf } from "./stack-facts";
import { foldersRunBy } from "./terragrunt";

export class Stacks implements ProjectStacks {
  constructor(
    private readonly scope: Scope,
    private readonly repository: Repository,
    private readonly roots: Roots,
    private readonly links: Links,
  ) {}

  dirs(): readonly string[] {
    return this.repository.rootDirs();
  }

  /** Whether a stack is deployed in an environment. One that has none is in all. */
  isIn(dir: string, environment: string): boolean {
    return isInEnvironment(environment, this.environmentsOf(dir), dir, this.repository.units);
  }

  environmentsOf(dir: string): string[] {
    return this.links.factsOf(dir)?.environments.map(({ name }) => name) ?? [];
  }

  /** With `environment`, only the links that it has. */
  mapOf(dirs: readonly string[], environment?: string): StackMap {
    const isMade = (read: StackRead<Place>): boolean =>
      !environment || !read.environment || read.environment === environment;
    const linksFrom = (dir: string): Link<Place>[] => this.links.from(dir).filter(({ read }) => isMade(read));
    const { order, cycleOf } = orderOf(dirs, (dir) => linksFrom(dir).map(({ to }) => to.dir));
    const links = [
      ...groupedBy(dirs.flatMap(linksFrom), ({ from, to, read }) => JSON.stringify([from, to.dir, read.kind])).values(),
    ];
    const unresolved = dirs.flatMap((from) => {
      const reads = (this.links.factsOf(from)?.reads ?? []).filter(
        (read) => isMade(read) && !this.links.ownerOf(from, read),
      );
      return [
        ...new Map(
          reads.map(({ address, at }) => [JSON.stringify([address, at]), { from, address, place: at }]),
        ).values(),
      ];
    });
    return {
      stacks: dirs.map((dir) => ({
        dir,
        environments: this.environmentsOf(dir).filter((name) => !environment || name === environment),
      })),
      links: links.map((alike): MappedLink => {
        const { from, to, read } = alike[0] as Link<Place>;
        const outputs = alike.flatMap((link) => link.read.outputs.flatMap(({ name, isMock }) => (isMock ? [] : name)));
        return {
          from,
          to: to.dir,
          kind: read.kind,
          outputs: [...new Set(outputs)].sort(),
          place: read.at,
          isInferred: alike.every((link) => link.to.isInferred),
          isOnCycle: cycleOf.get(from) === cycleOf.get(to.dir),
        };
      }),
      unresolved,
      order,
    };
  }

  readsOf(rootDir: string): readonly StackRead[] {
    const root = this.roots.at(rootDir);
    return root ? stackReadsOf(root) : [];
  }

  linksFrom(rootDir: string, reads: readonly StackRead[] = this.readsOf(rootDir)): Link[] {
    return this.links.among(rootDir, reads);
  }

  /** By the stack that is read. In an editor, only those from the stacks that are analysed. */
  linksByOwner(): ReadonlyMap<string, readonly Link<Place>[]> {
    return groupedBy(
      this.dirs().flatMap((dir) => this.links.from(dir)),
      ({ to }) => to.dir,
    );
  }

  linksTo(dir: string, names: readonly string[] | undefined): { root: Root; link: Link }[] {
    return this.links.possibleReaders(dir, names).flatMap((reader) => {
      const root = this.roots.at(reader);
      return root ? this.linksFrom(reader).flatMap((link) => (link.to.dir === dir ? { root, link } : [])) : [];
    });
  }

  unlinkedReadsOf(dir: string, names: readonly string[] | undefined): { from: string; read: StackRead }[] {
    const { links } = this;
    const isOne = (from: string, read: StackRead<unknown>): boolean =>
      ((!names || mayRead(read, names)) && links.mayBeOf(dir, from, read)) ||
      // With so little in sight, only the name of an output speaks for it.
      (read.outputs.some(({ name }) => names?.includes(name)) && links.isInDoubt(dir, from, read));
    return [
      ...new Set(
        links.rootsReadingStates(names, (from) => !!links.factsOf(from)?.reads.some((read) => isOne(from, read))),
      ),
    ].flatMap((from) => this.readsOf(from).flatMap((read) => (isOne(from, read) ? { from, read } : [])));
  }

  mayReadStack(from: string, dir: string): boolean {
    const { links } = this;
    return this.readsOf(from).some(
      (read) =>
        links.ownerOf(from, read)?.dir === dir || links.mayBeOf(dir, from, read) || links.isInDoubt(dir, from, read),
    );
  }

  moduleDirsReadingStates(): string[] {
    return this.links.moduleDirsWith("readsStacks");
  }

  moduleDirOf(dir: string): string | undefined {
    return this.repository.units.dirs.has(dir) ? this.scope.units.moduleDirOf(dir) : dir;
  }

  runningAsRoot(moduleDir: string): readonly string[] {
    const units = this.repository.units.running(moduleDir);
    return units.length > 0 || this.repository.callers.callersOf(moduleDir).length > 0 ? units : [moduleDir];
  }

  unitAt(dir: string): ReturnType<ProjectStacks["unitAt"]> {
    return this.repository.units.dirs.has(dir) ? this.scope.units.at(dir) : undefined;
  }

  unitFileOf(dir: string): string | undefined {
    return this.scope.units.outlineAt(dir)?.paths[0];
  }

  mayRunOutOfSight(moduleDir: string): boolean {
    const { units, files } = this.scope;
    const unseen = [...this.repository.units.dirs].flatMap((dir) => {
      const outline = units.outlineAt(dir);
      return outline && outline.localDir === undefined ? outline.paths : [];
    });
    return foldersRunBy([...new Set(unseen)], files).some((spelling) => fitsSpelling(moduleDir, spelling));
  }
}
