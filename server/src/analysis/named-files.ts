/** Where a stack names a changed file that no prediction reads: a provider's, a binary one, or one at an open path. */
import { posix } from "node:path";
import { readsFile } from "../changes/call-terms";
import type { Node } from "../graph/graph";
import { isConfigurationFile } from "../module/files";
import type { ModuleUse } from "../resolve/module-use";
import { ANY_TEXT } from "../resolve/sources";
import type { Root } from "../rules/rule";
import { leadsTo, type PathText, pathFrom, pathSpeltBy, pathTextsIn } from "../stacks/named-paths";
import { isWhole, localBehind, type Speller } from "../stacks/spelling";
import type { Expression } from "../syntax/ast";
import { attributesWithin, stringOf } from "../syntax/query";
import { cached } from "../text/memo";
import { commonAncestorOf, isWithin } from "../text/paths";
import { textOf } from "../text/span";
import { string, UNSEEN, type Value } from "../values/domain/value";
import { Unreadable } from "./disk";
import type { LoadedRoot } from "./root";
import type { Scope } from "./scope";

/** No plan reads what these hold. */
const NO_DATA = /^(?:description|error_message|output_path)$/;

export class NamedFiles {
  private readonly fitting = new Map<string, readonly string[]>();
  private readonly data: readonly string[];
  private readonly top: string;

  constructor(
    private readonly scope: Scope,
    changed: readonly string[],
  ) {
    const base = scope.outside.base();
    this.top = base && "commit" in base ? base.top : commonAncestorOf(scope.folders);
    this.data = changed.filter((path) => !isConfigurationFile(posix.basename(path)));
  }

  /** The nodes that name one, for any version of a root. The text is gone through once for all of them. */
  inModulesOf(root: LoadedRoot): (version: Root) => Node[] {
    const { dir } = root.graph.root.module;
    // Terragrunt copies a unit's own files to its module.
    const ownDir = root.unit?.filesDir ?? dir;
    const namesOne = (node: Node, text: PathText, speller: Speller): boolean => {
      const spelling = pathSpeltBy(text, speller);
      const path = spelling === undefined ? undefined : pathFrom(dir, spelling);
      if (path === undefined) return false;
      const isAround = isWithin(path, dir) || isWithin(path, node.use.module.dir);
      if (isAround && (!text.isGivenAsItIs || node.kind === "local" || node.kind === "output")) return false;
      const isPredicted = (each: string): boolean =>
        each === path && readsFile(text.takenBy ?? "") && this.isText(each);
      const paths = [path, ...(ownDir !== dir && isWithin(dir, path) ? [ownDir + path.slice(dir.length)] : [])];
      return paths.some((each) => this.at(each).some((found) => !isPredicted(found)));
    };
    const written = (this.data.length > 0 ? root.graph.nodes : []).flatMap((node) => {
      const { kind, block } = node.declaration;
      const speller = spellerIn(node.use, dir);
      return attributesWithin(block)
        .filter(({ name }) => !NO_DATA.test(name) && (kind !== "module" || name !== "source"))
        .flatMap(pathTextsIn)
        .flatMap((text) => (namesOne(node, text, speller) ? { node, text } : []));
    });
    return ({ plan }) => {
      const holds = ({ node, text }: (typeof written)[number]): boolean => {
        const plain = spellerIn(node.use, dir);
        const spellerAt = (at: number): Speller => ({
          ...plain,
          valueFor(expression) {
            const value = plain.valueFor(expression);
            return value === UNSEEN ? (plan.valuesOf(node, expression)[at] ?? UNSEEN) : value;
          },
        });
        return plan.valuesOf(node, text.expression).some((_, at) => namesOne(node, text, spellerAt(at)));
      };
      const given = plan.inputs.varFiles
        .flatMap(({ attributes }) => attributes)
        .flatMap((attribute) => {
          const node = this.data.length > 0 ? root.graph.nodeAt(root.graph.root, `var.${attribute.name}`) : undefined;
          const names = (text: PathText): boolean => !!node && namesOne(node, text, spellerIn(node.use, dir));
          return node && pathTextsIn(attribute).some(names) ? node : [];
        });
      return [...written.filter(holds).map(({ node }) => node), ...given];
    };
  }

  /** Whether a unit's Terragrunt files name one. A module that is out of sight may read any file of the unit. */
  isInUnit(dir: string): boolean {
    const { units } = this.scope;
    const unit = this.data.length > 0 ? units.at(dir) : undefined;
    if (!unit) return false;
    const isOwn = (path: string): boolean =>
      !unit.paths.includes(path) &&
      !unit.readPaths.has(path) &&
      !/\.(?:md|hcl)$/.test(path) &&
      posix.dirname(path) === unit.filesDir;
    const isUnseen = unit.paths.length === 0 || (unit.source !== undefined && units.moduleDirOf(dir) === undefined);
    if (isUnseen && this.data.some(isOwn)) return true;
    return units
      .pathsNamedBy(dir)
      .some(({ path, isRead }) =>
        this.at(path).some((found) => isRead || !unit.readPaths.has(found) || !this.isText(found)),
      );
  }

  /** The changed files at or below a spelling, also through a link. */
  private at(spelling: string): readonly string[] {
    return cached(this.fitting, spelling, () => {
      const written = isWhole(spelling) ? spelling : spelling.slice(0, spelling.indexOf(ANY_TEXT));
      const start = isWhole(spelling) ? written : written.slice(0, Math.max(0, written.lastIndexOf("/")));
      const real = start && (this.scope.files.realPath(start) ?? start) + spelling.slice(start.length);
      return this.data.filter((path) => [spelling, real].some((each) => leadsTo(each, path, this.top)));
    });
  }

  private isText(path: string): boolean {
    return [this.scope, this.scope.ofBase.get()].every((each) => !(each?.files.text(path) instanceof Unreadable));
  }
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
