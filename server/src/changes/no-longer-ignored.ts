/** While `ignore_changes` names an argument, its deployed value may come to differ from the text of the base. */
import { fillsBlock, forcesReplacement } from "../catalog/replacement";
import { listed } from "../messages/listed";
import { say } from "../messages/say";
import type { BlockInstance } from "./block-instance";
import { causeAt } from "./chain";
import type { UnseenChange } from "./change";
import { lifecycleArgument, namesIgnoredBy, partsNoLongerIgnored } from "./lifecycle";

export function notesOnIgnored(instance: BlockInstance, before: BlockInstance): UnseenChange[] {
  const { node, declaration, schema, constraints } = instance;
  if (before.declaration === declaration || !lifecycleArgument(before.declaration, "ignore_changes")) return [];
  // One that is not written goes back to its default, unless the provider fills it in.
  const isReset = (name: string): boolean =>
    schema?.blocks.has(name) ? !fillsBlock(declaration.type, [name]) : schema?.attributes.get(name)?.computed === false;
  const names = [...new Set([...instance.argumentNames(), ...namesIgnoredBy(before.declaration).filter(isReset)])];
  const partsOf = (name: string): string[] => partsNoLongerIgnored(before.declaration, declaration, name);
  const lifted = names.filter((name) => partsOf(name).length > 0);
  if (lifted.length === 0) return [];
  const forcing = lifted.filter((name) => forcesReplacement(declaration.type, [name], { constraints }) !== "no");
  const { address } = node;
  const message =
    forcing.length > 0
      ? say("unseen.no-longer-ignored-forces", { address, names: listed(forcing.flatMap(partsOf)) })
      : say("unseen.no-longer-ignored", { address, names: listed(lifted.flatMap(partsOf)) });
  const cause = causeAt(node, message, lifecycleArgument(declaration, "ignore_changes"));
  return [{ ...cause, address, topic: `${address} ignore_changes` }];
}
