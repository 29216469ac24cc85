/** Every name that a test file writes, and what it means there. */
import type { Module } from "../../../module/module";
import { endpointOf, type Named } from "../../../resolve/address";
import { namesIn } from "../../../resolve/references";
import type { Attribute, Body, Expression, Step } from "../../../syntax/ast";
import { attributeOf, attributesWithin, blocksOf, childrenOf, nameSpanOf, stringOf } from "../../../syntax/query";
import { type Span, spanIn } from "../../../text/span";
import { calledBy, type Folders, type Run, type TestFile } from "./test-file";

export interface TestRead {
  readonly address: string;
  /** The last word of the address. */
  readonly span: Span;
  /** The modules in which it is looked up. Several, where it stands outside a `run` and so holds for each. */
  readonly modules: readonly Module[];
  /** It holds for a run whose module is out of sight, too. */
  readonly reachesFurther?: boolean;
  /** The test fails if its one module lacks the name. */
  readonly isRequired?: boolean;
  /** The entry of the file's `variables`, or its `variable` block, that it is the name of. */
  readonly setter?: Span;
  /** The `target` of an override. */
  readonly isTarget?: boolean;
}

export interface TestReads {
  readonly reads: readonly TestRead[];
  /** Each `run.name`. */
  readonly runReads: readonly Named[];
  /** Where all outputs of a module are taken at once, so that reads of one cannot be followed. */
  readonly wholeReads: readonly { readonly module: Module; readonly span: Span }[];
}

export function readsOf(folders: Folders, test: TestFile): TestReads {
  const reader = new Reader(folders, test);
  reader.topLevel();
  for (const run of test.runs) reader.run(run);
  return reader;
}

/** The overrides in a `.tfmock.hcl` file, for one test that loads it. */
export function readsOfMocks(folders: Folders, test: TestFile, mocks: Body): TestReads {
  const reader = new Reader(folders, test);
  reader.overrides(mocks, test.modules);
  return reader;
}

/** The names of the variables that a file or a run gives a value. */
export function settersIn(body: Body): { name: string; span: Span; setter: Span }[] {
  const entries = blocksOf(body, "variables").flatMap(({ attributes }) => attributes);
  return [
    ...blocksOf(body, "variable").flatMap((setter) => setter.labels.map((span) => ({ name: span.name, span, setter }))),
    ...entries.map((setter) => ({ name: setter.name, span: nameSpanOf(setter), setter })),
  ];
}

class Reader implements TestReads {
  readonly reads: TestRead[] = [];
  readonly runReads: Named[] = [];
  readonly wholeReads: TestReads["wholeReads"][number][] = [];
  private readonly everywhere: Pick<TestRead, "modules" | "reachesFurther">;

  constructor(
    private readonly folders: Folders,
    private readonly test: TestFile,
  ) {
    this.everywhere = { modules: test.modules, reachesFurther: test.runs.some(({ module }) => !module) };
  }

  topLevel(): void {
    const { file, modules } = this.test;
    for (const { name, span, setter } of settersIn(file))
      this.reads.push({ address: `var.${name}`, span, setter, ...this.everywhere });
    for (const body of [file, ...blocksOf(file, "mock_provider")]) this.overrides(body, modules);
    this.values(file.blocks.filter(({ type }) => type !== "run").flatMap(attributesWithin));
  }

  run({ block, module }: Run): void {
    const modules = module ? [module] : [];
    const own = settersIn(block);
    for (const { name, span } of own) this.reads.push({ address: `var.${name}`, span, modules });
    this.overrides(block, modules);
    for (const { name, value } of blocksOf(block, "plan_options").flatMap(({ attributes }) => attributes))
      if (name === "target" || name === "replace") for (const item of childrenOf(value)) this.target(item, modules);
    const isValue = ({ type }: { type: string }): boolean => type === "variables" || type.startsWith("override_");
    this.values(block.blocks.filter(isValue).flatMap(attributesWithin));

    const checks = [
      ...blocksOf(block, "assert").flatMap(({ attributes }) => attributes),
      attributeOf(block, "expect_failures"),
    ];
    for (const named of checks.flatMap((each) => (each ? namesIn(each.value) : []))) {
      const { address, kind, name, nameSpan: span } = named;
      const isSetHere = kind === "variable" && own.some((each) => each.name === name);
      const isOfFile = kind === "variable" && !isSetHere && !module?.declarations.has(address);
      if (address.startsWith("run.")) this.runOutput(named);
      else if (isOfFile && settersIn(this.test.file).some((each) => each.name === name))
        this.reads.push({ address, span, ...this.everywhere });
      else this.reads.push({ address, span, modules, isRequired: !isSetHere });
      if (module && kind === "module") this.output(named, calledBy(this.folders, module, address));
    }
  }

  overrides(body: Body, modules: readonly Module[]): void {
    for (const block of body.blocks.filter(({ type }) => type.startsWith("override_"))) {
      const called = this.target(attributeOf(block, "target")?.value, modules, true);
      const outputs = block.type === "override_module" ? attributeOf(block, "outputs")?.value : undefined;
      for (const { key } of outputs?.kind === "object" ? outputs.items : []) {
        const name = stringOf(key);
        if (name)
          this.reads.push({ address: `output.${name}`, span: wordIn(key, name), modules: called, isTarget: true });
      }
      if (outputs && outputs.kind !== "object")
        this.wholeReads.push(...called.map((module) => ({ module, span: outputs })));
    }
  }

  /** Outside an assertion, `var` means the file's own variables, and nothing of a module can be named. */
  private values(attributes: readonly Attribute[]): void {
    for (const named of attributes.flatMap(({ value }) => namesIn(value))) {
      if (named.kind === "variable")
        this.reads.push({ address: named.address, span: named.nameSpan, ...this.everywhere });
      else if (named.address.startsWith("run.")) this.runOutput(named);
    }
  }

  /** Gives the modules that the address leads into. */
  private target(expression: Expression | undefined, from: readonly Module[], isTarget = false): readonly Module[] {
    const endpoint = endpointOf(expression);
    let modules = from;
    for (const { address, nameSpan } of endpoint
      ? [...endpoint.calls, ...(endpoint.resource ? [endpoint.resource] : [])]
      : []) {
      this.reads.push({ address, span: nameSpan, modules, isTarget });
      modules = [...new Set(modules.flatMap((module) => calledBy(this.folders, module, address) ?? []))];
    }
    return endpoint ? modules : [];
  }

  private runOutput(named: Named): void {
    this.runReads.push(named);
    this.output(named, this.test.runs.find(({ name }) => name === named.name)?.module);
  }

  private output({ steps, access, kind }: Named, module: Module | undefined): void {
    const flat = (step: Step): Step[] => (step.kind === "splat" ? step.steps.flatMap(flat) : [step]);
    const [first, second] = steps.flatMap(flat);
    const step = kind === "module" && first?.kind === "index" ? second : first;
    if (!module) return;
    if (step?.kind !== "attribute") this.wholeReads.push({ module, span: access });
    else {
      // A `try` hides a missing attribute, though not a missing declaration.
      const isRequired = step === first && !/\b(?:try|can)\(/.test(access.source.text);
      this.reads.push({ address: `output.${step.name}`, span: wordIn(step, step.name), modules: [module], isRequired });
    }
  }
}

function wordIn({ source, start }: Span, word: string): Span {
  const at = source.text.indexOf(word, start);
  return spanIn(source, at, at + word.length);
}
