/** One of Terragrunt's files, evaluated for one unit. What would have to be run or fetched is unseen. */

import { posix } from "node:path";
import { namedBy } from "../../resolve/address";
import type { Attribute, Block, Body, Call, Expression, Step } from "../../syntax/ast";
import { attributeOf, blocksOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import { resolveFrom } from "../../text/paths";
import { Cell, withinBudget } from "../../values/domain/budget";
import { UNSEEN_TYPE } from "../../values/domain/types";
import { mapping, UNSEEN, type Value } from "../../values/domain/value";
import { constantOf, evaluate } from "../../values/language/evaluate";
import type { Observer, World } from "../../values/language/scope";
import type { Speller } from "../spelling";
import { nameInStep } from "../stack-read";
import { type UnitFiles, VALUES_FILE } from "./files";
import { type Caller, callTerragrunt } from "./functions";

export interface UnitContext {
  readonly files: UnitFiles;
  readonly unitDir: string;
  /** What a stack file gives to the unit. */
  readonly values: Value;
  /** Gathers the calls of `read_terragrunt_config` that lead back to a file which is being read. */
  readonly loops: Call[];
  /** Gathers the files that `read_terragrunt_config` has read. */
  readonly read: Config[];
  /** Where two versions are compared, it records how each value that is out of sight is made. */
  readonly observer?: Observer | undefined;
}

export interface Include {
  readonly block: Block;
  /** Nothing where it is out of sight. */
  readonly path: string | undefined;
  readonly config: Config | undefined;
}

/** What another file may ask of one that it reads, besides `locals` and `inputs`. */
const OTHER_PARTS =
  "dependency dependencies generate remote_state terraform feature exclude engine errors iam_role skip".split(" ");
/** What such a block gives is out of sight, and stays the same for as long as this argument does. */
const DECIDING_ARGUMENTS = new Map([
  ["dependency", "config_path"],
  ["feature", "default"],
]);
const MOST_READS_DEEP = 8;

export class Config implements World, Speller, Caller {
  readonly rootDir: string;
  private readonly locals: ReadonlyMap<string, { attribute: Attribute; cell: Cell<Value> }>;
  private included: readonly Include[] | undefined;
  private readonly read = new Map<string, Value>();

  constructor(
    readonly file: SourceFile,
    readonly context: UnitContext,
    /** An included file stands for the unit. One that is read stands for itself. */
    readonly role: "unit" | "included" | "read",
    private readonly outer?: Config,
    /** The call in the unit's own file, or in one that it includes, that led here. */
    private readonly firstRead?: Call,
  ) {
    this.rootDir = posix.dirname(file.path);
    const attributes = blocksOf(file, "locals").flatMap((block) => block.attributes);
    const cellFor = ({ value }: Attribute): Cell<Value> => new Cell(() => this.evaluate(value), UNSEEN);
    this.locals = new Map(attributes.map((attribute) => [attribute.name, { attribute, cell: cellFor(attribute) }]));
  }

  get files(): UnitFiles {
    return this.context.files;
  }

  get observer(): Observer | undefined {
    return this.context.observer;
  }

  /** What `get_terragrunt_dir` gives. */
  get ownDir(): string {
    return this.role === "read" ? this.rootDir : (this.outer?.ownDir ?? this.context.unitDir);
  }

  get unitDir(): string {
    return this.context.unitDir;
  }

  /** Terragrunt refuses an include in an included file, so those are not followed. */
  get includes(): readonly Include[] {
    if (this.included || this.role === "included") return this.included ?? [];
    // The path of one include cannot rest on another.
    this.included = [];
    this.included = blocksOf(this.file, "include").map((block) => {
      const written = this.textIn(block, "path");
      const path = written === undefined ? undefined : resolveFrom(this.ownDir, written);
      const file = path === undefined ? undefined : this.files.parsed(path);
      return { block, path, config: file && new Config(file, this.context, "included", this) };
    });
    return this.included;
  }

  includeDir(name: string | undefined): string | undefined {
    if (this.role !== "unit") return this.role === "included" ? this.rootDir : undefined;
    if (blocksOf(this.file, "include").length === 0) return this.ownDir;
    const [only, other] = this.includes.filter(({ block }) => name === undefined || block.labels[0]?.name === name);
    return only?.path === undefined || other ? undefined : posix.dirname(only.path);
  }

  /** Unseen where Terragrunt would fail on it. */
  valueFor(expression: Expression): Value {
    return withinBudget(() => this.evaluate(expression), UNSEEN);
  }

  /** Nothing where the argument is not there. */
  valueIn(body: Body, name: string): Value | undefined {
    const expression = attributeOf(body, name)?.value;
    return expression && this.valueFor(expression);
  }

  textIn(body: Body, name: string): string | undefined {
    const value = this.valueIn(body, name);
    return value?.kind === "string" ? value.value : undefined;
  }

  definitionOf(expression: Expression): Expression | undefined {
    const named = namedBy(expression);
    return named?.kind === "local" && named.steps.length === 0
      ? this.locals.get(named.name)?.attribute.value
      : undefined;
  }

  resolve(name: string, steps: readonly Step[]): readonly [Value, number] {
    const [first, second] = steps.map((step) => nameInStep(step)?.name);
    if (name === "values") return [this.context.values === UNSEEN ? this.valuesBesideUnit() : this.context.values, 0];
    if (name === "local" && first !== undefined) return [this.locals.get(first)?.cell.get() ?? UNSEEN, 1];
    if (name === "local") return [this.part("locals"), 0];
    const argument = DECIDING_ARGUMENTS.get(name);
    if (argument && first !== undefined && this.observer) return [this.decidedBy(name, first, argument), 1];
    if (name !== "include") return [madeOf(name, []), 0];
    const named = this.includes.find(({ block }) => block.labels[0]?.name === first);
    const config = (named ?? this.includes.find(({ block }) => block.labels.length === 0))?.config;
    return [config?.part(named ? second : first) ?? UNSEEN, named ? 2 : 1];
  }

  callOther(call: Call, given: () => readonly Value[]): Value {
    return callTerragrunt(call, given, this);
  }

  /** As `read_terragrunt_config` gives it. Nothing where there is no such file. */
  configAt(path: string, call: Call): Value | undefined {
    const chain: Config[] = [this];
    for (const { outer } of chain) if (outer) chain.push(outer);
    const file = this.files.parsed(path);
    if (!file) return this.files.exists(path) ? UNSEEN : undefined;
    const isLoop = chain.some((each) => each.file === file && each.role === "read");
    if (isLoop) this.context.loops.push(this.firstRead ?? call);
    if (isLoop || chain.length > MOST_READS_DEEP || file.problems.length > 0) return UNSEEN;
    if (!this.read.has(path)) {
      const config = new Config(file, this.context, "read", this, this.firstRead ?? call);
      this.context.read.push(config);
      this.read.set(
        path,
        mapping(new Map(["locals", "inputs", ...OTHER_PARTS].map((name) => [name, config.part(name)]))),
      );
    }
    return this.read.get(path);
  }

  /** Where no stack file in sight makes the unit, its `values` are those that lie beside it. */
  private valuesBesideUnit(): Value {
    const file = this.files.parsed(posix.join(this.unitDir, VALUES_FILE));
    return file?.problems.length === 0
      ? mapping(new Map(file.attributes.map(({ name, value }) => [name, constantOf(value)])))
      : UNSEEN;
  }

  private decidedBy(type: string, name: string, argument: string): Value {
    const unit = this.role === "included" ? (this.outer ?? this) : this;
    const values = [...unit.includes.flatMap(({ config }) => config ?? []), unit].flatMap((config) =>
      blocksOf(config.file, type).flatMap(
        (block) => (block.labels[0]?.name === name && config.valueIn(block, argument)) || [],
      ),
    );
    return madeOf(type, values.slice(-1));
  }

  private part(name: string | undefined): Value {
    if (this.file.problems.length > 0) return UNSEEN;
    if (name === "locals") return mapping(new Map([...this.locals].map(([key, { cell }]) => [key, cell.get()])));
    const [state] = name === "remote_state" ? blocksOf(this.file, name) : [];
    if (state) return mapping(new Map(state.attributes.map((each) => [each.name, this.valueFor(each.value)])));
    if (name !== "inputs" && name !== "remote_state") return UNSEEN;
    if (this.includes.length === 0) return this.valueIn(this.file, name) ?? UNSEEN;
    if (!this.observer) return UNSEEN;
    // They are not merged here, but an edit to one of them must show in a comparison.
    const configs = [...this.includes.flatMap(({ config }) => config ?? []), this];
    return madeOf(
      name,
      configs.flatMap((config) => config.valueIn(config.file, name) ?? []),
    );
  }

  private evaluate(expression: Expression): Value {
    return evaluate(expression, { world: this, bindings: undefined });
  }
}

function madeOf(operation: string, operands: readonly Value[]): Value {
  return { kind: "unseen", type: UNSEEN_TYPE, term: { operation, operands } };
}
