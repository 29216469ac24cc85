/** The names that can be written at a place in a test file. */
import type { Declaration } from "../../../module/declaration";
import type { Module } from "../../../module/module";
import type { SourceFile } from "../../../syntax/source-file";
import { settersIn } from "./reads";
import { calledBy, type Folders, testFileOf } from "./test-file";

export interface NameInTest {
  /** As it is written there: `var.stage`, `aws_vpc.main`, `output.id`, `module.db.url` or `run.setup.id`. */
  readonly address: string;
  /** Nothing for a run, and for a variable that only the test has. */
  readonly declaration?: Declaration;
}

export interface TestScope {
  /** The module of the run around the place, or else the tested one. Its variables are what `variables` sets. */
  readonly module: Module | undefined;
  readonly names: readonly NameInTest[];
}

const CAN_FAIL = ["variable", "output", "resource", "data", "check"];

/** `blocks` are those around the place, the outermost first, and `argument` is the one whose value is being written. */
export function scopeInTest(
  folders: Folders,
  file: SourceFile,
  blocks: readonly { readonly type: string; readonly labels: readonly string[] }[],
  argument?: string,
): TestScope {
  const test = testFileOf(folders, file);
  if (!test) return { module: undefined, names: [] };
  const at = blocks[0]?.type === "run" ? test.runs.findIndex(({ name }) => name === blocks[0]?.labels[0]) : -1;
  const run = test.runs[at];
  const module = run ? run.module : test.tested;
  const inner = blocks.at(-1)?.type ?? "";
  const declared = (isWanted: (kind: string) => boolean): NameInTest[] =>
    (module?.declarations.values() ?? []).flatMap((declaration) =>
      isWanted(declaration.kind) ? { address: declaration.address, declaration } : [],
    );

  if (argument === "expect_failures") return { module, names: declared((kind) => CAN_FAIL.includes(kind)) };
  if ((inner.startsWith("override_") && argument === "target") || inner === "plan_options")
    return {
      module,
      names: declared(
        (kind) => kind === "module" || [`override_${kind}`, kind === "resource" && "plan_options"].includes(inner),
      ),
    };

  const isAssertion = inner === "assert";
  const setters = [...settersIn(file), ...(run && isAssertion ? settersIn(run.block) : [])];
  const earlier = blocks[0]?.type === "variables" ? [] : test.runs.slice(0, run ? at : undefined);
  const ofCalls = (isAssertion && module ? module.calls : []).flatMap(({ address }) =>
    outputsOf(address, module && calledBy(folders, module, address)),
  );
  const names = [
    ...setters.map(({ name }) => ({ address: `var.${name}` })),
    ...declared((kind) => isAssertion && !["provider", "check", "action", "ephemeral"].includes(kind)),
    ...ofCalls,
    ...earlier.flatMap((each) => [{ address: `run.${each.name}` }, ...outputsOf(`run.${each.name}`, each.module)]),
  ];
  return { module, names: [...new Map(names.map((each) => [each.address, each])).values()] };
}

function outputsOf(prefix: string, module: Module | undefined): NameInTest[] {
  const outputs = module?.declarations.ofKind("output") ?? [];
  return outputs.map((declaration) => ({ address: `${prefix}.${declaration.name}`, declaration }));
}
