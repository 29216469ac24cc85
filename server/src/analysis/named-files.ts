/** Where a stack names a changed file that no prediction reads: a provider's, a binary one, or one at an open path. */
import { posix } from "node:path";
import { readsFile } from "../changes/call-terms";
import type { Node } from "../graph/graph";
import { isConfigurationFile } from "../module/files";
import { mayDeclare } from "../module/module";
import type { ModuleUse } from "../resolve/module-use";
import { ANY_TEXT, fitsSpelling } from "../resolve/sources";
import type { Root } from "../rules/rule";
import { leadsTo, type PathText, pathFrom, pathSpeltBy, pathTextsIn, startOf } from "../stacks/named-paths";
import { isWhole, localBehind, type Speller, spelt } from "../stacks/spelling";
import type { Attribute, Block, Expression } from "../syntax/ast";
import { attributesWithin, stringOf } from "../syntax/query";
import { cached } from "../text/memo";
import { ancestorsOf, commonAncestorOf, isWithin } from "../text/paths";
import { textOf } from "../text/span";
import { string, UNSEEN, type Value } from "../values/domain/value";
import { dataFilesFor } from "./data-files";
import { keepsValues, namesChangedIn } from "./kept-values";
import type { LoadedRoot } from "./root";
import type { Scope } from "./scope";

/** No plan reads what these hold. */
const NO_DATA = /^(?:description|error_message|output_path)$/;
/** A data source that runs `fn/bin/build.sh` mostly builds what is in `fn`. */
const BUILT_BY_SCRIPT = /^(.*)\/(?:bin|scripts?)(?:\/[^/]+)?$/;

/** A place in a node that leads to a changed file. */
export interface NamedFile {
  readonly node: Node;
  readonly text: PathText;
  readonly path: string;
}

export class NamedFiles {
  private readonly realSpellings = new Map<string, string>();
  private readonly changedNames = new Map<string, readonly string[] | undefined>();
  private readonly keptValues = new Map<string, boolean>();
  private readonly data: readonly string[];
  private readonly top: string;

  constructor(
    private readonly scope: Scope,
    changed: readonly string[],
  ) {
    const base = scope.outside.base();
    this.top = base && "commit" in base ? base.top : commonAncestorOf(scope.folders);
    this.data = changed.filter(
      (path) => !isConfigurationFile(posix.basename(path)) && !(path.endsWith(".tfvars") && this.keepsValues(path)),
    );
  }

  /** For any version of a root. The text is gone through once for all of them. */
  inModulesOf(
    root: LoadedRoot,
    counts: (node: Node, argument: string, text: PathText) => boolean = () => true,
  ): (version: Root) => NamedFile[] {
    const { dir } = root.graph.root.module;
    // Terragrunt copies a unit's own files to its module.
    const ownDir = root.unit?.filesDir ?? dir;
    const namedBy = (node: Node, text: PathText, speller: Speller): NamedFile[] => {
      const spelling = pathSpeltBy(text, speller);
      const path = spelling === undefined ? undefined : pathFrom(dir, spelling);
      if (path === undefined) return [];
      const isAround = isWithin(path, dir) || isWithin(path, node.use.module.dir);
      if (isAround && (!text.isGivenAsItIs || node.kind === "local" || node.kind === "output")) return [];
      const isPredicted = (each: string): boolean =>
        each === path && !!root.earlier && readsFile(text.takenBy ?? "") && this.isText(each, root.dir);
      const paths = [path, ...(ownDir !== dir && isWithin(dir, path) ? [ownDir + path.slice(dir.length)] : [])];
      const built = node.kind === "data" ? BUILT_BY_SCRIPT.exec(path)?.[1] : undefined;
      if (built?.startsWith(`${node.use.module.dir}/`)) paths.push(built);
      const found = paths.flatMap((each) => this.at(each, dir)).find((each) => !isPredicted(each));
      return found === undefined ? [] : [{ node, text, path: found }];
    };
    const textsIn = (node: Node, attribute: Attribute): PathText[] =>
      pathTextsIn(attribute).filter((text) => counts(node, attribute.name, text));
    const written = (this.data.length > 0 ? root.graph.nodes : []).flatMap((node) => {
      const { kind, block } = node.declaration;
      const speller = spellerIn(node.use, dir);
      const startsWithResource = (text: PathText): boolean => {
        const start = startOf(text);
        return start?.kind === "resource" && node.use.module.declarations.has(start.address);
      };
      // Only its value tells whether a computed pattern climbs out of its folder.
      const hasOpenPattern = ({ pattern }: PathText): boolean => !!pattern && !isWhole(spelt(pattern, speller) ?? "");
      return [...block.attributes, ...block.blocks.filter(isPlanned).flatMap(attributesWithin)]
        .filter(({ name }) => !NO_DATA.test(name) && (kind !== "module" || name !== "source"))
        .flatMap((attribute) => textsIn(node, attribute))
        .filter(
          (text) => !startsWithResource(text) && (hasOpenPattern(text) || namedBy(node, text, speller).length > 0),
        )
        .map((text) => ({ node, text }));
    });
    return ({ plan }) => {
      const withValues = ({ node, text }: (typeof written)[number]): NamedFile[] => {
        const plain = spellerIn(node.use, dir);
        const spellerAt = (at: number): Speller => ({
          ...plain,
          valueFor(expression) {
            const value = plain.valueFor(expression);
            return value === UNSEEN ? (plan.valuesOf(node, expression)[at] ?? UNSEEN) : value;
          },
        });
        const namedAt = (at: number): NamedFile[] => namedBy(node, text, spellerAt(at));
        const first = plan.valuesOf(node, text.expression).findIndex((_, at) => namedAt(at).length > 0);
        return first < 0 ? [] : namedAt(first);
      };
      const given = plan.inputs.varFiles
        .flatMap(({ attributes }) => attributes)
        .flatMap((attribute) => {
          const node = this.data.length > 0 ? root.graph.nodeAt(root.graph.root, `var.${attribute.name}`) : undefined;
          return node ? textsIn(node, attribute).flatMap((text) => namedBy(node, text, spellerIn(node.use, dir))) : [];
        });
      return [...written.flatMap(withValues), ...given];
    };
  }

  /** How a unit's Terragrunt files take one: into values that can be compared, or out of sight. `mayTake` says whether its module may have a variable. */
  inUnit(dir: string, mayTake: (name: string) => boolean): "evaluated" | "unseen" | undefined {
    const { units } = this.scope;
    const unit = this.data.length > 0 ? units.at(dir) : undefined;
    if (!unit) return undefined;
    const { named, evaluated } = units.pathsNamedBy(dir);
    const isCompared = (path: string, isHandedOn: boolean): boolean =>
      unit.paths.includes(path) ||
      !!unit.varFiles?.includes(path) ||
      (!isHandedOn && evaluated.has(path) && this.isText(path, dir));
    const namesOne = named.some(({ path, isHandedOn, role, isTakenAsText }) =>
      this.at(path, dir).some(
        (found) =>
          !isCompared(found, isHandedOn) &&
          !this.isForOtherUnits(path, found, dir) &&
          (isTakenAsText || !this.keepsValues(found)) &&
          (role !== "var-file" ||
            (cached(this.changedNames, found, () => namesChangedIn(this.scope, found))?.some(mayTake) ?? true)),
      ),
    );
    // A module that is out of sight may read any file of the unit.
    const isUnseen = unit.paths.length === 0 || (unit.source !== undefined && units.moduleDirOf(dir) === undefined);
    const isOwn = (path: string): boolean =>
      posix.dirname(path) === unit.filesDir &&
      !evaluated.has(path) &&
      leadsTo(unit.filesDir, path, unit.filesDir, this.top);
    if (namesOne || (isUnseen && this.data.some(isOwn))) return "unseen";
    return this.data.some((path) => evaluated.has(path)) ? "evaluated" : undefined;
  }

  /** As `prod.yaml` is not for `dev/app`, which names `${get_env("ENV")}.yaml`, where `dev.yaml` and `prod/` are there too. */
  private isForOtherUnits(spelling: string, path: string, dir: string): boolean {
    const [start = "", end, ...more] = spelling.split(ANY_TEXT);
    if (end === undefined || more.length > 0 || !fitsSpelling(path, spelling)) return false;
    const part = path.slice(start.length, path.length - end.length);
    const { exists } = dataFilesFor(this.scope.files, this.scope.folders, dir);
    const ancestors = ancestorsOf(dir);
    return (
      !ancestors.some((each) => posix.basename(each) === part) &&
      ancestors.some((each) => exists(start + posix.basename(each) + end) && exists(`${posix.dirname(each)}/${part}`))
    );
  }

  /** The changed files at or below a spelling, also through a link. */
  private at(spelling: string, stackDir: string): readonly string[] {
    const real = cached(this.realSpellings, spelling, () => {
      const written = isWhole(spelling) ? spelling : spelling.slice(0, spelling.indexOf(ANY_TEXT));
      const start = isWhole(spelling) ? written : written.slice(0, Math.max(0, written.lastIndexOf("/")));
      return start && (this.scope.files.realPath(start) ?? start) + spelling.slice(start.length);
    });
    return [...new Set([spelling, real || spelling])].flatMap((each) => {
      const [start = ""] = each.split(ANY_TEXT, 1);
      return this.data.filter((path) => path.startsWith(start) && leadsTo(each, path, stackDir, this.top));
    });
  }

  private keepsValues(path: string): boolean {
    return cached(this.keptValues, path, () => keepsValues(this.scope, path, this.top));
  }

  /** In each version that has it. */
  private isText(path: string, dir: string): boolean {
    return [this.scope, this.scope.ofBase.get() ?? this.scope].every(({ files, folders }) => {
      const { exists, readFile } = dataFilesFor(files, folders, dir);
      return !exists(path) || readFile(path) !== undefined;
    });
  }
}

export function mayTakeInput(root: LoadedRoot | undefined, name: string): boolean {
  const module = root && !root.runsUnseen ? root.graph.root.module : undefined;
  return !module || module.declarations.has(`var.${name}`) || mayDeclare(module, name);
}

/** A provisioner runs only when its resource is created or destroyed, whatever its files hold. */
function isPlanned({ type }: Block): boolean {
  return type !== "provisioner" && type !== "connection";
}

/** From the text alone. */
function spellerIn({ module }: ModuleUse, rootDir: string): Speller {
  const valueFor = (expression: Expression): Value => {
    const name = expression.kind === "access" ? /^path\.(module|root|cwd)$/.exec(textOf(expression))?.[1] : undefined;
    const text = name ? (name === "module" ? module.dir : rootDir) : stringOf(expression);
    return text === undefined ? UNSEEN : string(text);
  };
  return { valueFor, definitionOf: (expression) => localBehind(expression, module) };
}
