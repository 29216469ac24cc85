/** Where Terragrunt's files read something such as `dependency.vpc`, and whether a failure there is certain to show. */
import { mayHideFailureOf } from "../../resolve/evaluated";
import type { Access, Expression } from "../../syntax/ast";
import { attributesWithin, childrenOf } from "../../syntax/query";
import type { Config } from "./config";

interface Mention {
  readonly access: Access;
  readonly isEvaluated: boolean;
}

export function mentionsOf(root: string, configs: readonly Config[]): Mention[] {
  const mentions: Mention[] = [];
  const pending: { expression: Expression; isEvaluated: boolean }[] = configs
    .flatMap(({ file }) => attributesWithin(file))
    .map(({ value }) => ({ expression: value, isEvaluated: true }));
  for (const { expression, isEvaluated } of pending) {
    if (expression.kind === "access" && expression.base.kind === "name" && expression.base.name === root)
      mentions.push({ access: expression, isEvaluated });
    for (const child of childrenOf(expression))
      pending.push({ expression: child, isEvaluated: isEvaluated && !mayHideFailureOf(expression, child) });
  }
  return mentions;
}
