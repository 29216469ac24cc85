/** The update that follows an import makes some attributes unknown, and that can replace a reader that moves too. */
import { heldIn } from "../../../catalog/deployed";
import { forcesReplacement, unknownInUpdate } from "../../../catalog/replacement";
import { isIgnoredWhole } from "../../../changes/lifecycle";
import { carriesValue } from "../../../changes/reach";
import type { Edge, Node } from "../../../graph/graph";
import { listed } from "../../../messages/listed";
import { type Message, say } from "../../../messages/say";
import type { Root } from "../../../rules/rule";
import { Refusal } from "../../names/refusal";

/** `names` are the arguments that the update sets. Throws a `Refusal` where a reader is certainly replaced. */
export function reviewReaders(root: Root, updated: Node, names: readonly string[], moving: readonly Node[]): Message[] {
  const edges = new Set(readsOfUnknowns(updated, names));
  const readers = new Set<string>();
  const about = { address: updated.address, names: listed(names) };
  for (const edge of edges) {
    const { from: reader, reference } = edge;
    if (reader.kind !== "resource") {
      for (const next of reader.awaitedBy.filter(carriesValue)) edges.add(next);
      continue;
    }
    const path = reference?.path ?? [];
    const [argument = ""] = path;
    // One that stays reads the value from the target's state, once that is applied.
    if (!moving.includes(reader) || isIgnoredWhole(reader.declaration, argument)) continue;
    if (argument === "provisioner" || argument === "connection" || (argument === "lifecycle" && !isTrigger(edge)))
      continue;
    const constraints = root.plan.inputs.providers.constraintsFor(reader.use.module, reader.declaration);
    const answer = forcesReplacement(reader.declaration.type, path, { unknown: true, constraints });
    const isEchoed = edge.to === updated && isEcho(updated, memberReadBy(edge), names);
    if (answer === "yes" && isEchoed)
      throw new Refusal(say("roots.import.replaces-reader", { ...about, reader: reader.address }));
    if (answer !== "no") readers.add(reader.address);
    else
      for (const next of [...readsOfUnknowns(reader, [argument], true), ...reader.awaitedBy.filter(isTrigger)])
        edges.add(next);
  }
  return readers.size > 0
    ? [say("roots.import.perhaps-replaces", { ...about, readers: listed([...readers], 10) })]
    : [];
}

/** The attribute that is read, after any key or splat. */
export function memberReadBy(edge: Edge): string | undefined {
  const steps = isRead(edge) ? (edge.reference?.steps ?? []) : [];
  return steps.flatMap((step) => (step.kind === "splat" ? step.steps : step)).find((step) => step.kind === "attribute")
    ?.name;
}

export function isRead(edge: Edge): boolean {
  return edge.kind === "reference" && !!edge.reference && !isTrigger(edge);
}

export function isTrigger({ reference }: Edge): boolean {
  return reference?.path.at(-1) === "replace_triggered_by";
}

/** `areUnknown`: the arguments themselves are, and not only what the provider makes of them. */
function readsOfUnknowns(node: Node, names: readonly string[], areUnknown = false): Edge[] {
  return node.awaitedBy.filter(isRead).filter((edge) => {
    const member = memberReadBy(edge);
    if (member === undefined) return true;
    if (names.includes(member)) return areUnknown;
    return isEcho(node, member, names) || unknownInUpdate(node.declaration.type, member) !== "no";
  });
}

export function isEcho({ declaration }: Node, attribute: string | undefined, names: readonly string[]): boolean {
  const held = attribute === undefined ? undefined : heldIn(declaration.type, attribute, false);
  return held?.holds === "echo" && names.includes(held.of);
}
