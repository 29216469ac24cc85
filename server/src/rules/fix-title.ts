/** A fix's id comes from its title's message id, so that it is the same in every language. */
import { type Message, type MessageId, say, type ValuesOf } from "../messages/say";

type TitleId = Extract<MessageId, `fix.${string}`>;

export interface FixTitle {
  /** The kind of fix, as in `remove-key`. Where a finding may offer several of a kind: `remove-depends-on:aws_vpc.a`. */
  readonly id: string;
  readonly title: Message;
}

export function titled<Id extends TitleId>(id: Id, ...values: ValuesOf<Id>): FixTitle {
  const [, kind = id] = id.split(".");
  return { id: kind, title: say(id, ...values) };
}

/** `subject` tells this fix from others of its kind. It is code, such as an address, and never words. */
export function titledFor<Id extends TitleId>(subject: string, id: Id, ...values: ValuesOf<Id>): FixTitle {
  const { id: kind, title } = titled(id, ...values);
  return { id: `${kind}:${subject}`, title };
}
