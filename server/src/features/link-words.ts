import { listed } from "../messages/listed";
import { type Message, say, sentences } from "../messages/say";
import type { MappedLink } from "../stacks/stack-map";

/** As in "reads network: vpc_id". `stack` is the name of the one that is read. */
export function describeLink({ outputs, isInferred, isOnCycle }: MappedLink, stack: string): Message {
  return sentences(
    outputs.length > 0 ? say("stacks.reads", { stack, outputs: listed(outputs) }) : say("stacks.after", { stack }),
    isInferred && say("stacks.inferred"),
    isOnCycle && say("stacks.on-cycle"),
  );
}
