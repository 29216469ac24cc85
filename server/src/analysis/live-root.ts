/** One root in memory: its modules, graph and values. */

import { posix } from "node:path";
import type { BundledProvider } from "../catalog/schemas";
import { buildGraph } from "../graph/build";
import type { Module } from "../module/module";
import { downloadsIn } from "../resolve/downloaded";
import { buildModuleTree, type ModuleTree } from "../resolve/module-tree";
import { lockedVersionsIn } from "../resolve/versions";
import type { Root } from "../rules/rule";
import { attributeOf } from "../syntax/query";
import { resolveFrom } from "../text/paths";
import type { Answers } from "../values/answers";
import { createPlan } from "../values/plan";
import { otherMajorsIn } from "../values/walk/schema-types";
import type { Finding } from "./finding";
import { planInputs } from "./plan-inputs";
import type { Reads } from "./reads";
import type { Scope } from "./scope";
import { LOCK_FILE } from "./settings/settings";

export interface LiveRoot extends Root {
  readonly dir: string;
  readonly tree: ModuleTree;
  readonly otherMajors: ReadonlySet<BundledProvider>;
  /** About the files of its own modules, by folder. */
  readonly fileFindings: ReadonlyMap<string, readonly Finding[]>;
}

/** Nothing where the folder holds no module. What was looked at is in `reads` either way. */
export function buildRoot(scope: Scope, dir: string, reads: Reads, inherited?: Answers): LiveRoot | undefined {
  const { files, modules, settings } = scope;
  const dialect = settings.dialectOf(dir);
  const fileFindings = new Map<string, readonly Finding[]>();
  let downloads: ReturnType<typeof downloadsIn> | undefined;

  const moduleAt = (written: string): Module | undefined => {
    const real = scope.realDir(written);
    reads.moduleDirs.add(written).add(real);
    const loaded = modules.load(real, dialect);
    if (loaded) fileFindings.set(real, loaded.findings);
    return loaded?.module;
  };
  const textAt = (path: string): string => {
    reads.files.add(path);
    const text = files.text(path);
    return typeof text === "string" ? text : "";
  };

  const module = moduleAt(dir);
  if (!module) return undefined;
  const inputs = planInputs(scope, module, reads);
  const tree = buildModuleTree(module, {
    moduleAt,
    downloadedDir(key, call) {
      downloads ??= downloadsIn(textAt(posix.join(resolveFrom(dir, files.disk.dataDir), "modules/modules.json")));
      const found = downloads(key, call);
      return found === undefined ? undefined : resolveFrom(dir, found);
    },
    setInRoot(name) {
      if (inputs.hasUnseenInputs) return null;
      const loaded = inputs.varFiles.flatMap((file) => attributeOf(file, name) ?? []).at(-1);
      return loaded?.value ?? (inputs.otherVarFiles.some(({ body }) => attributeOf(body, name)) ? null : undefined);
    },
  });
  const graph = buildGraph(tree);
  const otherMajors = otherMajorsIn(tree.uses, lockedVersionsIn(textAt(posix.join(dir, LOCK_FILE))));
  const plan = createPlan(graph, Object.assign(inputs, { otherMajors }), inherited);
  return { dir, tree, graph, plan, otherMajors, teamRows: settings.teamRowsFor(dir), fileFindings };
}
