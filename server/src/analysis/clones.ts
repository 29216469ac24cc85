/**
 * Finds a remote module in the git clones at hand: the workspace's own repository, and those that Terragrunt or
 * `terraform init` has fetched.
 *
 * It is read from a commit, never from a working tree. Terragrunt copies a unit's files over what it has fetched, and
 * leaves the files of an earlier version beside those of a new one.
 */
import { Dependency } from "../query/memo";
import type { Copy } from "../resolve/copies";
import { type Clone, CloneQuestions } from "./clone-questions";
import type { ModuleQuestion } from "./disk";
import type { Files } from "./files";
import { questionsToInitClones } from "./init-clones";
import { type Download, downloadsOf } from "./terragrunt-cache";

interface Sources {
  readonly files: Files;
  readonly options: { readonly isUntrusted?: boolean | undefined };
  readonly outside: { clones(): readonly Clone[]; defersGit(rootDir: string): boolean };
}

/** Each costs a process, and clones of one repository mostly hold the same tags. */
const MOST_ASKED = 4;

export class Clones {
  private readonly questions: CloneQuestions;
  /** By the question as JSON, with `SavedFiles.changedAt` when git was asked. */
  private readonly answers = new Map<string, { readonly dir: string | undefined; readonly askedAt: number }>();
  private readonly unanswered = new Map<string, ModuleQuestion>();
  private readonly answered = new Dependency();

  constructor(private readonly scope: Sources) {
    this.questions = new CloneQuestions(scope);
  }

  downloadsOf(unitDir: string): Download[] {
    return downloadsOf(this.scope.files, unitDir);
  }

  /** A path in history. `rootDir` is the root or the unit that names the source, and `ofInit` what `init` fetched for it. */
  folderOf(
    source: string,
    version: string | undefined,
    rootDir: string,
    ofInit: readonly Copy[] = [],
  ): string | undefined {
    const { files, options, outside } = this.scope;
    const { history } = files.saved.disk;
    if (!history || options.isUntrusted) return undefined;
    const questions = [
      this.questions.about(source, version, rootDir),
      questionsToInitClones(files, ofInit, source, version),
    ];
    for (const question of questions.flatMap((each) => each.slice(0, MOST_ASKED))) {
      const key = JSON.stringify(question);
      const known = this.answers.get(key);
      if (known?.dir !== undefined) return known.dir;
      if (!outside.defersGit(rootDir)) {
        const dir = history.folderOf(question);
        if (dir === undefined) continue;
        this.answers.set(key, { dir, askedAt: files.saved.changedAt });
        return dir;
      }
      this.answered.read();
      // Nothing in `.git` is watched, so a tag that was missing is looked for again after any other change.
      files.saved.dependOnAll();
      if (known?.askedAt !== files.saved.changedAt) this.unanswered.set(key, question);
      if (!known) return undefined;
    }
    return undefined;
  }

  /** A root that is being typed in goes without a module until `catchUp` is through. */
  get isAwaited(): boolean {
    return this.unanswered.size > 0;
  }

  /** `ask` has another thread run git, and gives a folder for each question. */
  async catchUp(ask: (questions: ModuleQuestion[]) => Promise<readonly (string | undefined)[]>): Promise<void> {
    const { files } = this.scope;
    const [asked, askedAt] = [[...this.unanswered], files.saved.changedAt];
    const dirs = await ask(asked.map(([, question]) => question));
    const isNew = asked.some(([key], at) => dirs[at] !== undefined || !this.answers.has(key));
    for (const [at, [key]] of asked.entries()) {
      this.answers.set(key, { dir: dirs[at], askedAt });
      this.unanswered.delete(key);
    }
    if (isNew) {
      this.answered.change();
      files.revision?.change();
    }
  }
}
