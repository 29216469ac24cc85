/** What one stack offers to others and reads of them. As plain data, it is all that linking them needs. */
import type { Node } from "../graph/graph";
import { isMarkedSensitive } from "../module/declaration";
import { isComplete, mayDeclare, runsInHcp } from "../module/module";
import { AS_DATA, query } from "../query/query";
import { type Environment, OTHER_WORKSPACES } from "../stacks/environment";
import type { DeclaredWorkspace } from "../stacks/owners";
import type { StackRead } from "../stacks/stack-read";
import { readsBy, stateReadersIn, workspacesDeclaredIn } from "../stacks/state-reads";
import { attributeOf } from "../syntax/query";
import type { Place } from "../text/lines";
import type { Span } from "../text/span";
import { unlessVarying } from "../values/domain/budget";
import type { Plan } from "../values/plan";
import { givenTo, outputsOf } from "../values/walk/inputs-and-outputs";
import type { LoadedRoot } from "./root";
import { whereItWas } from "./where-it-was";

export interface StackFacts {
  readonly dir: string;
  readonly environments: readonly Pick<Environment, "name" | "workspace">[];
  /** Nothing where it may have more than those in sight. */
  readonly outputs: readonly string[] | undefined;
  /** Those that the base has and it lacks, each where it was. */
  readonly removedOutputs: readonly {
    readonly name: string;
    readonly place: Place;
    readonly deleted: string | undefined;
  }[];
  readonly reads: readonly StackRead<Place>[];
  readonly workspaces: readonly DeclaredWorkspace[];
  /** The variables without a default to which a unit gives nothing, though all of its inputs are in sight. */
  readonly unsetVariables: readonly { readonly name: string; readonly place: Place; readonly isSensitive: boolean }[];
}

export const stackFactsOf = query((root: LoadedRoot): StackFacts => {
  const { dir, graph, scope } = root;
  const { module } = graph.root;
  const isWhole = isComplete(module) && !mayDeclare(module, "output");
  const placed = (span: Span): Place => scope.placeOf(span);
  return {
    dir,
    environments: root.foundEnvironments
      .filter(({ name }) => name !== OTHER_WORKSPACES.name)
      .map(({ name, workspace }) => ({ name, workspace })),
    outputs: isWhole ? outputsOf(module) : undefined,
    removedOutputs: isWhole ? removedOutputsOf(root) : [],
    reads: stackReadsOf(root).map((read) => ({
      ...read,
      at: placed(read.at),
      outputs: read.outputs.map((output) => ({ ...output, at: placed(output.at) })),
      wholeReads: read.wholeReads.map(placed),
      written: read.written && { ...read.written, at: placed(read.written.at) },
    })),
    workspaces: declaredWorkspacesOf(root),
    unsetVariables: unsetVariablesOf(root),
  };
}, AS_DATA);

export const stackReadsOf = query((root: LoadedRoot): readonly StackRead[] => {
  const { graph, unit } = root;
  const { dir } = graph.root.module;
  const ofStates = stateReadersIn(graph).flatMap(
    (data) =>
      unlessVarying(() => readsIn(root.shared.plan, data, dir)) ??
      root.environments.flatMap(({ plan, environment }) =>
        readsIn(plan, data, dir).map((read) => ({ ...read, environment: environment?.name })),
      ),
  );
  return [...(unit?.dependencies ?? []), ...ofStates];
});

/** A variable file that is not loaded may override a default in the state's name, and so lead to another stack. */
function readsIn(plan: Plan, data: Node, dir: string): StackRead[] {
  const reads = readsBy(data, plan, dir);
  if (plan.inputs.otherVarFiles.length === 0) return reads;
  const known = reads.map(({ target }) => JSON.stringify(target));
  const others = readsBy(data, plan.withoutOverridden(), dir).filter(
    ({ target }) => !known.includes(JSON.stringify(target)),
  );
  return [
    ...reads,
    ...others.map((read) => ({
      ...read,
      isCertain: false,
      outputs: read.outputs.map((each) => ({ ...each, isRequired: false })),
    })),
  ];
}

const declaredWorkspacesOf = query(({ graph, plan }: LoadedRoot) => workspacesDeclaredIn(graph, plan), AS_DATA);

function removedOutputsOf(root: LoadedRoot): StackFacts["removedOutputs"] {
  const { base, graph, scope } = root;
  if (!base || base === root) return [];
  const before = base.graph.root;
  const gone = before.module.declarations
    .addressesOfKind("output")
    .filter((each) => !graph.root.module.declarations.has(each));
  return gone.flatMap((address) => {
    const output = before.module.declarations.get(address);
    const was = output && whereItWas(root, { span: output.block.header, use: before });
    return was ? { name: output.name, place: scope.placeOf(was.span), deleted: was.deleted } : [];
  });
}

function unsetVariablesOf({ unit, graph, plan: { inputs }, scope }: LoadedRoot): StackFacts["unsetVariables"] {
  const { module } = graph.root;
  if (!unit || inputs.hasUnseenInputs || !isComplete(module)) return [];
  if (runsInHcp(module) || unit.states.some(({ store }) => store === "cloud")) return [];
  return module.declarations.ofKind("variable").flatMap((variable) => {
    const { name, block } = variable;
    // An override that is generated out of sight may add a default.
    if (block.broken || attributeOf(block, "default") || givenTo(variable, inputs) || mayDeclare(module, name))
      return [];
    return { name, place: scope.placeOf(block.header), isSensitive: isMarkedSensitive(block) };
  });
}
