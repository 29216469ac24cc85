import { type Message, say } from "../../messages/say";
import { isCollectionType, type Type, UNSEEN_SEQUENCE } from "../../values/domain/types";

/** A type as a sentence names it: "a number", "a list of objects". */
export function typeName(type: Type): Message {
  const members = isCollectionType(type) ? kindOf(type.element) : "value";
  if (!isCollectionType(type) || members === "value") return say(`type.one.${kindOf(type)}`);
  return say(`type.of.${type.kind}`, { members: say(`type.many.${members}`) });
}

function kindOf(type: Type): Exclude<Type["kind"], "dynamic" | "unseen"> | "value" {
  if (type === UNSEEN_SEQUENCE) return "list";
  return type.kind === "dynamic" || type.kind === "unseen" ? "value" : type.kind;
}
