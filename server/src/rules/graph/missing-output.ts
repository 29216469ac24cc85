import { say } from "../../messages/say";
import { repetitionOf } from "../../module/declaration";
import { mayDeclare } from "../../module/module";
import { isAlwaysEvaluated } from "../../resolve/evaluated";
import type { ModuleUse } from "../../resolve/module-use";
import { type Reference, referencesOf } from "../../resolve/references";
import type { Block } from "../../syntax/ast";
import { nearestTo } from "../../text/nearest";
import { spanIn } from "../../text/span";
import { outputsOf } from "../../values/walk/inputs-and-outputs";
import type { BlockRule, Report } from "../rule";
import { misspelt } from "./misspelt";
import { undeclaredReference } from "./undeclared-reference";

export const missingOutput: BlockRule = {
  ...undeclaredReference,
  scope: "block",
  appliesTo: ({ block }, kind) =>
    kind !== "module-start" && kind !== "validation" && !block.broken && referencesOf(block).some(readsOutput),

  check: ({ use, declaration: { block } }) =>
    referencesOf(block).flatMap((reference) => (readsOutput(reference) && reportOn(use, block, reference)) || []),
};

function readsOutput({ kind, member, entry }: Reference): boolean {
  return kind === "module" && member !== undefined && !entry;
}

function reportOn(use: ModuleUse, block: Block, reference: Reference): Report | undefined {
  const { member = "", key, address, name, steps } = reference;
  const child = use.child(name);
  if (!child?.caller || child.module.declarations.has(`output.${member}`) || mayDeclare(child.module, member)) return;
  const { call } = child.caller;
  const step = steps[key === undefined ? 0 : 1];
  const hasRightKey = (key !== undefined) === (repetitionOf(call) !== undefined);
  if (!step || !hasRightKey || call.block.broken || !isAlwaysEvaluated(block, reference)) return;
  const span = spanIn(step.source, step.end - member.length, step.end);
  return misspelt(
    use,
    span,
    say("undeclared-reference.no-output", { address, output: member }),
    nearestTo(member, outputsOf(child.module)),
  );
}
