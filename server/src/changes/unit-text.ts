/** What a Terragrunt unit's text leaves open, since it is still being typed or is not parsed. */
import type { Graph } from "../graph/graph";
import { nameInStep } from "../stacks/stack-read";
import { mentionsOf } from "../stacks/terragrunt/mentions";
import { blocksOf } from "../syntax/query";
import type { SourceFile } from "../syntax/source-file";
import { byIdentity } from "../text/memo";
import { textOf } from "../text/span";
import { plainOf } from "../values/domain/inspect";
import { isMapping } from "../values/domain/value";
import type { PlanInputs } from "../values/walk/instance";
import { malformedNamesIn } from "./half-typed";

/** Unlike Terraform, Terragrunt takes these by themselves. */
const OBJECTS = new Set(["local", "dependency", "include", "feature", "values"]);

export function isUnitInputHalfTyped(name: string, inputs: PlanInputs, deployed: PlanInputs): boolean {
  const { unitFiles, unitInputs } = inputs;
  if (hasSyntaxError(inputs)) return true;
  const input = unitInputs.get(name);
  if (!input) return false;
  if (input.isOwn && textOf(input.entry.value) === "local") {
    // All locals hardly take the place of one value, so this is on its way to `local.a`.
    const before = deployed.unitInputs.get(name)?.value;
    return !before || !isMapping(before);
  }
  const isNew = (text: string): boolean => !deployed.unitFiles.some((file) => unfinishedIn(file).includes(text));
  return unitFiles.some((file) => unfinishedIn(file).some(isNew)) && plainOf(input.value) === undefined;
}

/** Whether a version may have a block in its root, such as `module.net`, although its graph lacks it. */
export function mayHaveUnparsed(graph: Graph, inputs: PlanInputs, address: string): boolean {
  if (graph.nodeAt(graph.root, address)) return false;
  const words = `${address.replace(".", " ")} `;
  // A syntax error may hide the source, and so every block.
  return hasSyntaxError(inputs) || inputs.unparsedTexts.some((text) => text.replace(/["\s{]+/g, " ").includes(words));
}

function hasSyntaxError({ unitFiles }: PlanInputs): boolean {
  return unitFiles.some(({ problems }) => problems.some(({ isLimit }) => !isLimit));
}

/** The names on which Terragrunt fails, such as `local.na` or a bare `loc`. */
const unfinishedIn = byIdentity((file: SourceFile): readonly string[] => {
  const locals = blocksOf(file, "locals").flatMap(({ attributes }) => attributes.map(({ name }) => name));
  const undeclared = mentionsOf("local", [{ file }]).flatMap(({ access, isEvaluated }) => {
    const name = isEvaluated ? nameInStep(access.steps[0])?.name : undefined;
    return name === undefined || locals.includes(name) ? [] : `local.${name}`;
  });
  return [...undeclared, ...malformedNamesIn(file).filter((name) => !OBJECTS.has(name))];
});
