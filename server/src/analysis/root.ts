/** One root module with all that it calls. It stays the same object across edits, and works out nothing unasked. */
import { posix } from "node:path";
import { bundledCatalog, Catalog } from "../catalog/catalog";
import type { Graph } from "../graph/graph";
import { graphOf } from "../graph/nodes";
import { isComplete, Module, type ModuleFolder } from "../module/module";
import { Memo } from "../query/memo";
import { AS_DATA, AS_LIST, Handle, query } from "../query/query";
import { downloadsIn } from "../resolve/downloaded";
import { type ModuleFinder, ModuleTree } from "../resolve/module-tree";
import type { Root } from "../rules/rule";
import { attributeOf } from "../syntax/query";
import { SourceFile } from "../syntax/source-file";
import { resolveFrom } from "../text/paths";
import { createPlan, type Plan, type PlanInputs } from "../values/plan";
import { fileFindings } from "./file-findings";
import type { Finding } from "./finding";
import { planInputs } from "./plan-inputs";
import type { Scope } from "./scope";

const NO_FILES: ModuleFolder = {
  files: () => [],
  lacksFiles: () => false,
  isRunByTerragrunt: () => false,
  tofuTexts: () => [],
};

/** A root with fewer parts than this is checked whole before anybody could notice. */
const MANY_PARTS = 100;

export class LoadedRoot extends Handle implements Root {
  readonly dir: string;
  readonly inputs: PlanInputs;
  readonly tree: ModuleTree;
  readonly graph: Graph;
  readonly plan: Plan;
  private readonly teamRows = new Memo(() => this.scope.settings.teamRowsFor(this.dir), AS_DATA);
  private readonly ownCatalog = new Memo(() => {
    const rows = this.teamRows.get();
    return rows.length > 0 ? new Catalog(rows) : bundledCatalog;
  });
  private readonly inBase = new Memo<LoadedRoot | undefined>((earlier) => {
    const scope = this.scope.ofBase.get();
    return (
      scope &&
      (rootAt(scope, this.dir, earlier) ?? new LoadedRoot(scope, new Module(this.dir, this.inputs.dialect, NO_FILES)))
    );
  });
  private readonly soundBase = new Memo((): LoadedRoot | undefined => {
    const base = this.writtenBase;
    if (!base?.graph.uses.every(({ module }) => isComplete(module))) return undefined;
    // A mistake that both versions have, as in a file that git ignores, is told as the present's.
    const isOnlyInBase = ({ place: { path } }: Finding): boolean =>
      base.scope.files.text(path) !== this.scope.files.text(path);
    return base !== this && varFileFaultsOf(base).some(isOnlyInBase) ? undefined : base;
  });
  private readonly onlyPaths = new Memo((): readonly string[] | undefined => {
    const { outside, files } = this.scope;
    return outside.isWarmingUp(this.dir) && this.graph.parts.length >= MANY_PARTS ? files.openPaths() : undefined;
  }, AS_DATA);

  constructor(
    readonly scope: Scope,
    module: Module,
  ) {
    super();
    this.dir = module.dir;
    this.inputs = planInputs(scope, module, () => this.tree.uses);
    this.tree = new ModuleTree(module, finderFor(scope, module, this.inputs));
    this.graph = graphOf(this.tree);
    this.plan = createPlan(this.graph, this.inputs);
  }

  get catalog(): Catalog {
    return this.ownCatalog.get();
  }

  /** Set while the rules have yet to run in any other file. */
  get checksOnly(): readonly string[] | undefined {
    return this.onlyPaths.get();
  }

  get base(): LoadedRoot | undefined {
    return this.soundBase.get();
  }

  /** Also where it does not parse. */
  get writtenBase(): LoadedRoot | undefined {
    const base = this.scope.outside.baseFor(this.dir);
    return base === "unchanged" ? this : base && this.rootInBase;
  }

  /** Also where it is not compared yet. */
  get rootInBase(): LoadedRoot | undefined {
    return this.inBase.get();
  }
}

/** Nothing where the folder holds no module. `earlier` stays if it is still of the same module. */
export function rootAt(scope: Scope, dir: string, earlier?: LoadedRoot): LoadedRoot | undefined {
  const module = scope.modules.at(scope.realDir(dir), scope.settings.dialectOf(dir));
  return module && (earlier?.graph.root.module === module ? earlier : new LoadedRoot(scope, module));
}

/** What could not be read or parsed in a root, or in the modules that it calls. No rule is run. */
export const fileFindingsUnder = query(
  ({ scope, graph }: LoadedRoot): readonly Finding[] =>
    [...new Set(graph.uses.map(({ module }) => module))].flatMap(scope.modules.findingsIn),
  AS_LIST,
);

/** What does not parse in the variable files that a root loads. */
const varFileFaultsOf = query(
  ({ inputs }: LoadedRoot): readonly Finding[] =>
    inputs.varFiles.flatMap((file) => (file instanceof SourceFile ? fileFindings(file.path, file) : [])),
  AS_DATA,
);

/** All that keeps a version from being compared whole. */
export function faultsUnder(root: LoadedRoot): readonly Finding[] {
  return [...fileFindingsUnder(root), ...varFileFaultsOf(root)];
}

function finderFor(scope: Scope, { dir, dialect }: Module, inputs: PlanInputs): ModuleFinder {
  const { files, modules } = scope;
  const downloads = new Memo(() => {
    const manifest = files.text(posix.join(resolveFrom(dir, files.saved.disk.dataDir), "modules/modules.json"));
    return downloadsIn(typeof manifest === "string" ? manifest : "");
  });
  return {
    moduleAt: (written) => modules.at(scope.realDir(written), dialect),
    downloadedDir(key, call) {
      const found = downloads.get()(key, call);
      return found === undefined ? undefined : resolveFrom(dir, found);
    },
    setInRoot(name) {
      if (inputs.hasUnseenInputs) return null;
      const loaded = inputs.varFiles.flatMap((file) => attributeOf(file, name) ?? []).at(-1);
      return loaded?.value ?? (inputs.otherVarFiles.some(({ body }) => attributeOf(body, name)) ? null : undefined);
    },
  };
}
