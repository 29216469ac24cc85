/** The links between the stacks of a workspace. A stack that reads nothing costs nothing here. */
import { Memo } from "../query/memo";
import { AS_DATA, Table } from "../query/query";
import { type Owner, ownerOf } from "../stacks/owners";
import type { StackRead } from "../stacks/stack-read";
import { FILE_START, type Place } from "../text/lines";
import { statesKeptBy } from "./owned-states";
import type { Repository } from "./repository";
import type { Scope } from "./scope";
import type { StackFacts } from "./stack-facts";

/** From the stack that reads to the one that it reads. */
export interface Link<Where = Place> {
  readonly from: string;
  readonly to: Owner;
  readonly read: StackRead<Where>;
}

const EAGER_DATA = { ...AS_DATA, isEager: true };

export class Links {
  private readonly statesByDir = new Table((dir: string) => statesKeptBy(this.scope, this.repository, dir), EAGER_DATA);
  private readonly states = new Memo(() => this.repository.rootDirs().flatMap((dir) => this.statesByDir.get(dir)));
  private readonly workspaces = new Memo(
    () => this.rootsWith("declaresWorkspaces").flatMap((dir) => this.factsOf(dir)?.workspaces ?? []),
    AS_DATA,
  );
  /** By the reader's folder and the state, as JSON. */
  private readonly owners = new Table((key: string): Owner | undefined => {
    const [dir, state] = JSON.parse(key);
    const stackDirs = this.repository.rootDirs();
    return ownerOf(state, dir, { states: this.states.get(), stackDirs, workspaces: () => this.workspaces.get() });
  }, AS_DATA);
  private readonly byReader = new Table((dir: string): readonly Link[] => {
    const added = this.scope.settings.linksFrom(dir, "add").filter(({ to }) => this.repository.rootDirs().includes(to));
    const ofSettings = added.map(({ to, file }): Link => {
      const at = { path: file, range: FILE_START };
      const read = {
        kind: "setting",
        address: "links",
        at,
        target: to,
        isCertain: true,
        outputs: [],
        wholeReads: [],
      } as const;
      return { from: dir, to: { dir: to, deployment: undefined, isInferred: false }, read };
    });
    return [...this.among(dir, this.factsOf(dir)?.reads ?? []), ...ofSettings];
  }, AS_DATA);

  constructor(
    private readonly scope: Scope,
    private readonly repository: Repository,
    readonly factsOf: (rootDir: string) => StackFacts | undefined,
  ) {}

  from(dir: string): readonly Link[] {
    return this.byReader.get(dir);
  }

  to(dir: string): Link[] {
    return this.possibleReaders().flatMap((reader) => this.from(reader).filter(({ to }) => to.dir === dir));
  }

  /** Told from a search of the text. */
  possibleReaders(): string[] {
    return [...new Set([...this.rootsWith("readsStacks"), ...this.repository.units.dirs])];
  }

  /** Those reads of a stack that lead to another one. */
  among<Where>(from: string, reads: readonly StackRead<Where>[]): Link<Where>[] {
    const removed = this.scope.settings.linksFrom(from, "remove").map(({ to }) => to);
    return reads.flatMap((read) => {
      const to = this.ownerOf(from, read);
      // A stack may read its own state, or that of another of its environments. A unit cannot wait for itself.
      const isOwn = to?.dir === from && typeof read.target !== "string";
      return to && !isOwn && !removed.includes(to.dir) ? { from, to, read } : [];
    });
  }

  /** Nothing where no stack of the workspace is read. */
  ownerOf(from: string, { target }: StackRead<unknown>): Owner | undefined {
    if (typeof target !== "string") return target && this.owners.get(JSON.stringify([from, target]));
    const dir = this.scope.realDir(target);
    return this.repository.units.dirs.has(dir) ? { dir, deployment: undefined, isInferred: false } : undefined;
  }

  private rootsWith(hint: "readsStacks" | "declaresWorkspaces"): string[] {
    const { layout, callers } = this.repository;
    const dirs = [...layout.moduleDirs].filter((dir) => callers.hintsIn(dir).some((hints) => hints[hint]));
    return [...new Set(dirs.flatMap((dir) => this.repository.rootDirsReaching(dir)))];
  }
}
