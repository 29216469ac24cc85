/** One root in memory: its modules, graph and values. */
import { posix } from "node:path";
import { buildGraph } from "../graph/build";
import { downloadsIn } from "../resolve/downloaded";
import { buildModuleTree, type ModuleFinder, type ModuleTree } from "../resolve/module-tree";
import type { Root } from "../rules/rule";
import { resolveFrom } from "../text/paths";
import type { Answers } from "../values/answers";
import { createPlan } from "../values/plan";
import type { Finding } from "./finding";
import { planInputs } from "./plan-inputs";
import type { Reads } from "./reads";
import type { Scope } from "./scope";

export interface LiveRoot extends Root {
  readonly dir: string;
  readonly tree: ModuleTree;
  /** About the files of its own modules, by folder. */
  readonly fileFindings: ReadonlyMap<string, readonly Finding[]>;
}

/** Nothing where the folder holds no module. What was looked at is in `reads` either way. */
export function buildRoot(scope: Scope, dir: string, reads: Reads, inherited?: Answers): LiveRoot | undefined {
  const { files, modules, settings } = scope;
  const dialect = settings.dialectOf(dir);
  const fileFindings = new Map<string, readonly Finding[]>();
  let downloads: ReturnType<typeof downloadsIn> | undefined;

  const finder: ModuleFinder = {
    moduleAt(written) {
      const real = scope.realDir(written);
      reads.moduleDirs.add(written).add(real);
      const loaded = modules.load(real, dialect);
      if (loaded) fileFindings.set(real, loaded.findings);
      return loaded?.module;
    },
    downloadedDir(key, call) {
      if (!downloads) {
        const path = posix.join(resolveFrom(dir, files.disk.dataDir), "modules/modules.json");
        reads.files.add(path);
        const manifest = files.text(path);
        downloads = downloadsIn(typeof manifest === "string" ? manifest : "");
      }
      const found = downloads(key, call);
      return found === undefined ? undefined : resolveFrom(dir, found);
    },
  };

  const module = finder.moduleAt(dir);
  if (!module) return undefined;
  const tree = buildModuleTree(module, finder);
  const graph = buildGraph(tree);
  const plan = createPlan(graph, planInputs(scope, dir, dialect, reads), inherited);
  return { dir, tree, graph, plan, teamRows: settings.teamRowsFor(dir), fileFindings };
}
