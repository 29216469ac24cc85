/** The links between the stacks of a workspace. A stack that reads nothing costs nothing here. */
import { isConfigurationFile } from "../module/files";
import { Memo } from "../query/memo";
import { AS_DATA, EAGER_DATA, Table } from "../query/query";
import { isUnnamedBeside, mayBe, type Owner, ownerOf } from "../stacks/owners";
import type { Link, StackRead } from "../stacks/stack-read";
import { mayReadState } from "../stacks/state-reads";
import { FILE_START, type Place } from "../text/lines";
import { hasLockFile } from "./lock-file";
import { statesKeptBy, withRealPath } from "./owned-states";
import type { Repository } from "./repository";
import type { Roots } from "./roots";
import type { Scope } from "./scope";
import { type StackFacts, stackReadsOf } from "./stack-facts";
import { mayReadWhole } from "./whole-reads";

type StackHint = "readsStacks" | "declaresWorkspaces";

export class Links {
  private readonly statesByDir = new Table(
    (dir: string) =>
      statesKeptBy(this.scope, this.repository, dir).map((state) => withRealPath(this.scope.files, state)),
    EAGER_DATA,
  );
  private readonly states = new Memo(() => this.repository.rootDirs().flatMap((dir) => this.statesByDir.get(dir)));
  private readonly workspaces = new Memo(
    () => this.rootsWith("declaresWorkspaces").flatMap((dir) => this.factsOf(dir)?.workspaces ?? []),
    AS_DATA,
  );
  /** The units that generate a read of a state, which no search of the modules finds. */
  private readonly generatingReads = new Memo(
    () =>
      [...this.repository.units.dirs].filter((dir) =>
        this.scope.units.at(dir)?.generated.some(({ text }) => mayReadState(text)),
      ),
    AS_DATA,
  );
  /** By the reader's folder and the state, as JSON. */
  private readonly owners = new Table((key: string): Owner | undefined => {
    const [dir, state] = JSON.parse(key);
    const stackDirs = this.repository.rootDirs();
    return ownerOf(withRealPath(this.scope.files, state), dir, {
      states: this.states.get(),
      stackDirs,
      workspaces: () => this.workspaces.get(),
    });
  }, AS_DATA);
  private readonly byReader = new Table((dir: string): readonly Link<Place>[] => {
    const added = this.scope.settings.linksFrom(dir, "add").filter(({ to }) => this.repository.rootDirs().includes(to));
    const ofSettings = added.map(({ to, file }): Link<Place> => {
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
    private readonly roots: Roots,
  ) {}

  from(dir: string): readonly Link<Place>[] {
    return this.byReader.get(dir);
  }

  /** Does in short steps what the first `from` would do at once: tells which folders are roots, and which states they keep. */
  *readAheadFor(dir: string): Generator<void> {
    const { repository } = this;
    const root = this.roots.at(dir);
    const readsStacks = !!root && stackReadsOf(root).length > 0;
    for (const each of repository.layout.moduleDirs) {
      yield;
      repository.callers.callersOf(each);
    }
    for (const each of readsStacks ? repository.rootDirs() : []) {
      yield;
      this.statesByDir.get(each);
    }
  }

  /** Of the stacks that may read one of these outputs. */
  to(dir: string, names: readonly string[]): Link<Place>[] {
    return this.possibleReaders(dir, names).flatMap((reader) => this.from(reader).filter(({ to }) => to.dir === dir));
  }

  /** A root that is not analysed yet is told by a search of its text, so that few have to be loaded. */
  possibleReaders(dir: string, names: readonly string[] | undefined): string[] {
    const { units } = this.scope;
    const ofStates = this.rootsReadingStates(names, (root) => this.from(root).some(({ to }) => to.dir === dir));
    const ofUnits = [...this.repository.units.dirs].filter((unit) =>
      units.at(unit)?.dependencies.some((read) => this.ownerOf(unit, read)?.dir === dir),
    );
    return [...new Set([...ofStates, ...ofUnits])].filter((reader) => reader !== dir).sort();
  }

  /** Those that may read one of these outputs from a state, or any. Of an analysed root, `reads` is asked. */
  rootsReadingStates(names: readonly string[] | undefined, reads: (root: string) => boolean): string[] {
    const { files } = this.scope;
    const mayRead = (moduleDir: string): boolean => {
      const texts = files
        .fileNamesIn(moduleDir)
        .map((file) => isConfigurationFile(file) && files.text(`${moduleDir}/${file}`))
        .filter((text) => typeof text === "string");
      const isNamedIn = (text: string): boolean =>
        !names || names.some((name) => text.includes(`.${name}`) || text.includes(`"${name}"`));
      return texts.some(isNamedIn) || mayReadWhole(texts);
    };
    const inModules = (names?.length === 0 ? [] : this.moduleDirsWith("readsStacks")).flatMap((each) =>
      this.repository
        .rootDirsReaching(each)
        .filter((root) => (this.roots.isAnalysed(root) ? reads(root) : mayRead(each))),
    );
    return [...inModules, ...(names?.length === 0 ? [] : this.generatingReads.get())];
  }

  /** Whether a read that no link follows may be of this stack: its own, or one that fits its state or a setting's link. */
  mayBeOf(dir: string, from: string, read: StackRead<unknown>): boolean {
    const { target } = read;
    const owner = this.ownerOf(from, read);
    if (typeof target === "string" || owner) return owner?.dir === dir && from === dir;
    const isSet = (how: "add" | "remove"): boolean =>
      this.scope.settings.linksFrom(from, how).some(({ to }) => to === dir);
    return (
      isSet("add") ||
      (!isSet("remove") &&
        !!target &&
        this.statesByDir.get(dir).some((state) => mayBe(state, withRealPath(this.scope.files, target))))
    );
  }

  /** Whether too little is in sight of an unresolved read, or of this stack's state, to tell them apart. */
  isInDoubt(dir: string, from: string, read: StackRead<unknown>): boolean {
    const { target, kind } = read;
    const isRemoved = this.scope.settings.linksFrom(from, "remove").some(({ to }) => to === dir);
    if (
      from === dir ||
      isRemoved ||
      typeof target === "string" ||
      kind.startsWith("dependenc") ||
      this.ownerOf(from, read)
    )
      return false;
    const states = this.statesByDir.get(dir);
    return !target || states.length === 0 || states.some((state) => isUnnamedBeside(state, target));
  }

  hasLockFile(dir: string): boolean {
    return hasLockFile(this.scope.files, dir);
  }

  factsOf(dir: string): StackFacts | undefined {
    return this.roots.factsOf(dir);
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

  rootsWith(hint: StackHint): string[] {
    return [...new Set(this.moduleDirsWith(hint).flatMap((dir) => this.repository.rootDirsReaching(dir)))];
  }

  moduleDirsWith(hint: StackHint): string[] {
    const { layout, callers } = this.repository;
    return [...layout.moduleDirs].filter((dir) => callers.hintsIn(dir).some((hints) => hints[hint]));
  }
}
