/** While `ignore_changes` names an argument, its deployed value may come to differ from the text of the base. */
import { forcesReplacement } from "../catalog/replacement";
import { listed } from "../messages/listed";
import { say } from "../messages/say";
import type { BlockInstance } from "./block-instance";
import { causeAt } from "./chain";
import type { UnseenChange } from "./change";
import { isNoLongerIgnored, lifecycleArgument, namesIgnoredBy } from "./lifecycle";

export function notesOnIgnored(instance: BlockInstance, before: BlockInstance): UnseenChange[] {
  const { node, declaration, schema, constraints } = instance;
  if (!lifecycleArgument(before.declaration, "ignore_changes")) return [];
  // One that is not written goes back to its default, unless the provider computes it.
  const unwritten = namesIgnoredBy(before.declaration).filter(
    (name) => schema?.attributes.get(name)?.computed === false,
  );
  const names = [...new Set([...instance.argumentNames(), ...unwritten])].filter((name) =>
    isNoLongerIgnored(before.declaration, declaration, name),
  );
  if (names.length === 0) return [];
  const forcing = names.filter((name) => forcesReplacement(declaration.type, [name], { constraints }) !== "no");
  const { address } = node;
  const message =
    forcing.length > 0
      ? say("unseen.no-longer-ignored-forces", { address, names: listed(forcing) })
      : say("unseen.no-longer-ignored", { address, names: listed(names) });
  const cause = causeAt(node, message, lifecycleArgument(declaration, "ignore_changes"));
  return [{ ...cause, address, topic: `${address} ignore_changes` }];
}
