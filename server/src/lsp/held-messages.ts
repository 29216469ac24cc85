/** Holds the editor's messages back, in their order, while files are on their way. A rename must not see half of them. */
import type { Message, MessageStrategy } from "vscode-languageserver/node";

type Next = Parameters<MessageStrategy["handleMessage"]>[1];

export class HeldMessages implements MessageStrategy {
  mustWait = (): boolean => false;
  private readonly held: (() => void)[] = [];

  handleMessage(message: Message, next: Next): ReturnType<Next> {
    const isAnswerOrEnd = !("method" in message) || message.method === "shutdown" || message.method === "exit";
    if (isAnswerOrEnd || !this.mustWait()) return next(message);
    this.held.push(() => void next(message));
  }

  /** Where working out an answer has asked for files, it is worked out again once they are here, before any later message. */
  withAllFiles<Result>(answer: () => Result): Result | Promise<Result> {
    const result = answer();
    if (!this.mustWait()) return result;
    return new Promise((resolve) => this.held.unshift(() => resolve((async () => this.withAllFiles(answer))())));
  }

  release(): void {
    while (this.held.length > 0 && !this.mustWait()) this.held.shift()?.();
  }
}
