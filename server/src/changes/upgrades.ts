/** Nobody edits a downloaded module. What differs in one comes from the `version` or the `source` of a call around it. */
import { say } from "../messages/say";
import { callersOf } from "../resolve/module-tree";
import type { Block } from "../syntax/ast";
import { attributeOf } from "../syntax/query";
import { causeAt } from "./chain";
import type { Cause } from "./change";
import type { Comparison } from "./comparison";
import { isSameArgument } from "./edits";
import { nodeAtPath } from "./node-paths";

/** The argument by which a call names other code than it did. */
export function editedSourceOf(before: Block, call: Block): string | undefined {
  return ["source", "version"].find((name) => !isSameArgument(before, call, name));
}

/** The user's own edit, for a chain that starts inside a downloaded module. */
export function upgradeBehind({ planned, edits }: Comparison, { use }: Cause): Cause | undefined {
  if (!use.downloaded) return undefined;
  const own = callersOf(use).filter((caller) => !caller.use.downloaded);
  const node = nodeAtPath(
    planned.graph,
    own.reverse().map(({ address }) => ({ name: address, key: undefined })),
  );
  const before = node && edits.inBase(node);
  if (!node || !before) return undefined;
  const { address, declaration } = node;
  const name = editedSourceOf(before.declaration.block, declaration.block);
  if (!name) return undefined;
  return causeAt(node, say("chain.upgraded", { address, name }), attributeOf(declaration.block, name));
}
