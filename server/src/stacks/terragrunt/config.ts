/** One of Terragrunt's files, evaluated for one unit. What would have to be run or fetched is unseen. */

import { posix } from "node:path";
import { namedBy } from "../../resolve/address";
import type { Attribute, Block, Body, Call, Expression, Step } from "../../syntax/ast";
import { attributeOf, blocksOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import { resolveFrom } from "../../text/paths";
import { Cell, withinBudget } from "../../values/domain/budget";
import { plainOf } from "../../values/domain/inspect";
import { isMapping, mapping, NULL, pairsOf, string, UNSEEN, type Value } from "../../values/domain/value";
import { constantOf, evaluate } from "../../values/language/evaluate";
import type { Observer, World } from "../../values/language/scope";
import type { Speller } from "../spelling";
import { nameInStep } from "../stack-read";
import { UNIT_FILE, type UnitFiles, unitDirAt, VALUES_FILE } from "./files";
import { type Caller, callTerragrunt } from "./functions";
import { deeplyMerged, madeOf, shallowlyMerged } from "./merge-values";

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
  /** Whether the module of another unit is in sight, and has no output of this name. */
  readonly lacksOutput?: ((unitDir: string, name: string) => boolean) | undefined;
}

export interface Include {
  readonly block: Block;
  /** Nothing where it is out of sight. */
  readonly path: string | undefined;
  readonly config: Config | undefined;
}

/** What another file may ask of one that it reads or exposes. */
const PARTS =
  "locals inputs dependency dependencies generate remote_state terraform feature exclude engine errors iam_role skip".split(
    " ",
  );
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

  /** Nothing where it is out of sight. */
  strategyOf({ block }: Include): string | undefined {
    return attributeOf(block, "merge_strategy") ? this.textIn(block, "merge_strategy") : "shallow";
  }

  includeDir(name: string | undefined): string | undefined {
    if (this.role === "included") return this.rootDir;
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
    const [first, second, third] = steps.map((step) => nameInStep(step)?.name);
    if (name === "values") return [this.context.values === UNSEEN ? this.valuesBesideUnit() : this.context.values, 0];
    if (name === "local" && first !== undefined) return [this.locals.get(first)?.cell.get() ?? UNSEEN, 1];
    if (name === "local") return [this.part("locals"), 0];
    if (name === "dependency" && first !== undefined && this.observer) return [this.dependency(first, third), 1];
    if (name === "feature" && first !== undefined && this.observer) return [this.feature(first), 1];
    if (name !== "include") return [madeOf(name, []), 0];
    const named = this.includes.find(({ block }) => block.labels[0]?.name === first);
    const config = (named ?? this.includes.find(({ block }) => block.labels.length === 0))?.config;
    const [part, used] = named ? [second, 1] : [first, 0];
    return part === undefined ? [config?.whole() ?? UNSEEN, used] : [config?.part(part) ?? UNSEEN, used + 1];
  }

  callOther(call: Call, given: () => readonly Value[]): Value {
    return callTerragrunt(call, given, this);
  }

  /** As `read_terragrunt_config` gives it. Nothing where there is no such file. */
  configAt(path: string, call: Call): Value | undefined {
    const chain: Config[] = [this];
    for (const { outer } of chain) if (outer) chain.push(outer);
    const file = this.files.parsed(path) ?? this.files.parsed(posix.join(path, UNIT_FILE));
    if (!file) return this.files.exists(path) ? UNSEEN : undefined;
    const isLoop = chain.some((each) => each.file === file && each.role === "read");
    if (isLoop) this.context.loops.push(this.firstRead ?? call);
    if (isLoop || chain.length > MOST_READS_DEEP || file.problems.length > 0) return UNSEEN;
    if (!this.read.has(path)) {
      const config = new Config(file, this.context, "read", this, this.firstRead ?? call);
      this.context.read.push(config);
      this.read.set(path, config.whole());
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

  /** What each block of this name gives to an argument, in the unit and in what it includes. The winning one is last. */
  private argumentOf(type: string, name: string, argument: string): Value[] {
    return this.family().flatMap((config) =>
      blocksOf(config.file, type).flatMap(
        (block) => (block.labels[0]?.name === name && config.valueIn(block, argument)) || [],
      ),
    );
  }

  private get top(): Config {
    return this.role === "included" ? (this.outer ?? this) : this;
  }

  private family(): Config[] {
    return [...this.top.includes.flatMap(({ config }) => config ?? []), this.top];
  }

  /** Its outputs stay the same for as long as they come from the same unit, or from the same mocks. */
  private dependency(name: string, output: string | undefined): Value {
    const given = (argument: string): Value[] => this.argumentOf("dependency", name, argument);
    const unless = (argument: string, usual: boolean): Value[] =>
      given(argument)
        .slice(-1)
        .filter((value) => value.kind !== "bool" || value.value !== usual);
    const target = given("config_path")
      .slice(-1)
      .map((path) => (path.kind === "string" ? string(unitDirAt(this.ownDir, path.value)) : path));
    const switches = [...unless("enabled", true), ...unless("skip_outputs", false)];
    const all = switches.length > 0 ? given("mock_outputs") : this.mergedMocks(given, target[0]);
    const mocks = all.flatMap((each) =>
      output !== undefined && isMapping(each) ? (each.entries.get(output) ?? []) : each,
    );
    return madeOf("dependency", [...target, ...switches, ...mocks]);
  }

  /** The mocks that count beside the real outputs: those of outputs that are missing, and maps that may add keys. */
  private mergedMocks(given: (argument: string) => Value[], target: Value | undefined): Value[] {
    const last = (argument: string): unknown => plainOf(given(argument).at(-1) ?? NULL);
    const strategy =
      last("mock_outputs_merge_strategy_with_state") ??
      (last("mock_outputs_merge_with_state") ? "shallow" : "no_merge");
    if (strategy === "no_merge" || target?.kind !== "string") return [];
    const counts = ([name, mock]: readonly [string, Value]): boolean =>
      (strategy === "deep_map_only" && isMapping(mock)) || !!this.context.lacksOutput?.(target.value, name);
    return given("mock_outputs").flatMap((all) => {
      const counted = isMapping(all) ? pairsOf(all).filter(counts) : [];
      return counted.length > 0 ? mapping(new Map(counted)) : [];
    });
  }

  /** A flag may override it, so its value is out of sight, and stays the same for as long as its default does. */
  private feature(name: string): Value {
    const defaults = this.argumentOf("feature", name, "default");
    const isDeep = defaults.length > 1 && this.top.includes.some((each) => this.top.strategyOf(each) === "deep");
    return madeOf("feature", isDeep ? [defaults.reduce(deeplyMerged)] : defaults.slice(-1));
  }

  private whole(): Value {
    return mapping(new Map(PARTS.map((name) => [name, this.part(name)])));
  }

  private part(name: string): Value {
    if (this.file.problems.length > 0) return UNSEEN;
    if (name === "locals") return mapping(new Map([...this.locals].map(([key, { cell }]) => [key, cell.get()])));
    if (name === "inputs") return this.mergedInputs();
    if (name === "dependency" && this.observer) {
      const labels = this.family().flatMap(({ file }) => blocksOf(file, name).flatMap(({ labels }) => labels));
      return mapping(new Map(labels.map((label) => [label.name, this.dependency(label.name, undefined)])));
    }
    if (name !== "remote_state") return UNSEEN;
    const [state] = blocksOf(this.file, name);
    if (state) return mapping(new Map(state.attributes.map((each) => [each.name, this.valueFor(each.value)])));
    const inherited = (): Value[] => this.includes.flatMap(({ config }) => config?.part(name) ?? []);
    return this.valueIn(this.file, name) ?? inherited().findLast((each) => each !== UNSEEN) ?? UNSEEN;
  }

  /** Null where no file has any. */
  private mergedInputs(): Value {
    return this.includes.reduceRight((later, include) => {
      const strategy = this.strategyOf(include);
      const earlier = strategy === "no_merge" ? NULL : (include.config?.part("inputs") ?? UNSEEN);
      if (earlier.kind === "null") return later;
      if (strategy === undefined) return madeOf("merge", [earlier, later]);
      if (later.kind === "null") return earlier;
      return strategy === "deep" ? deeplyMerged(earlier, later) : shallowlyMerged(earlier, later);
    }, this.valueIn(this.file, "inputs") ?? NULL);
  }

  private evaluate(expression: Expression): Value {
    return evaluate(expression, { world: this, bindings: undefined });
  }
}
