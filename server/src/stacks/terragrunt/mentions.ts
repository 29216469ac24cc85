/** Where Terragrunt's files read something such as `dependency.vpc`, and whether a failure there is certain to show. */
import { mayHideFailureOf } from "../../resolve/evaluated";
import type { Access, Expression } from "../../syntax/ast";
import { attributesWithin, childrenOf, expressionsWithin } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import { byIdentity } from "../../text/memo";
import { nameInStep } from "../stack-read";
import type { Config } from "./config";

interface Mention {
  readonly access: Access;
  readonly isEvaluated: boolean;
}

/** As in `for each in dependency` or `dependency[local.name]`, which may mean any of them. */
export function unnamedMentionsOf(root: string, configs: readonly Config[]): Expression[] {
  return configs.flatMap(({ file }) => bareNamesIn(file).filter(({ name }) => name === root));
}

/** Kept, since many units include one file. */
const bareNamesIn = byIdentity((file: SourceFile) => {
  const values = expressionsWithin(file);
  const named = new Set(
    values.flatMap((each) => (each.kind === "access" && nameInStep(each.steps[0]) ? each.base : [])),
  );
  return values.filter((each) => each.kind === "name").filter((each) => !named.has(each));
});

export function mentionsOf(root: string, configs: readonly Pick<Config, "file">[]): Mention[] {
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
