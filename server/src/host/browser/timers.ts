/** What the engine uses of `node:timers/promises`. A browser delays `setTimeout` by 4 ms or more, and a message not at all. */
const { port1, port2 } = new MessageChannel();
const waiting: (() => void)[] = [];
Object.assign(port1, { onmessage: () => waiting.shift()?.() });

export function setImmediate(): Promise<void> {
  port2.postMessage(undefined);
  return new Promise((resolve) => waiting.push(resolve));
}
