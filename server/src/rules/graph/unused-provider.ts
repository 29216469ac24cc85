/** Terraform evaluates a `provider` block only when something uses it, so a mistake in any other does no harm. */

import { type Message, say } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import type { ModuleUse } from "../../resolve/module-use";
import { passedBy } from "../../resolve/providers";
import type { Root } from "../rule";

/** Nothing unless the declaration is a provider that no block in sight uses. */
export function noteOnUnusedProvider(
  { graph }: Root,
  use: ModuleUse,
  declaration: Declaration | undefined,
): Message | undefined {
  const node = declaration?.kind === "provider" ? graph.nodeAt(use, declaration.address) : undefined;
  if (!node || node.awaitedBy.some(({ kind }) => kind === "provider")) return undefined;
  const { type, name: alias } = node.declaration;
  const unseenCall = graph.uses
    .filter(({ prefix }) => prefix.startsWith(use.prefix))
    .flatMap((each) => each.module.calls.filter(({ name }) => !each.child(name)))
    .find(
      (call) => alias === "" || passedBy(call).some(({ outer }) => outer.localName === type && outer.alias === alias),
    );
  return unseenCall
    ? say("undeclared-reference.provider-perhaps-used", { call: unseenCall.address })
    : say("undeclared-reference.provider-unused");
}
