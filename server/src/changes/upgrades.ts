/** Nobody edits a downloaded module. What differs in one comes from the `version` or the `source` of a call around it. */
import { say } from "../messages/say";
import { callersOf } from "../resolve/module-tree";
import { attributeOf } from "../syntax/query";
import { causeAt } from "./chain";
import type { Cause } from "./change";
import type { Comparison } from "./comparison";
import { isSameArgument } from "./edits";
import { nodeAtPath } from "./node-paths";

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
  const name = ["version", "source"].find((each) => !isSameArgument(before.declaration.block, declaration.block, each));
  if (!name) return undefined;
  return causeAt(node, say("chain.upgraded", { address, name }), attributeOf(declaration.block, name));
}
