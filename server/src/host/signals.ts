const STOPPING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Lets a synchronous action finish. A signal that comes meanwhile, such as that of Ctrl+C, ends the process afterwards. */
export function withSignalsDeferred(action: () => void): void {
  const stopListening = (): void => {
    for (const signal of STOPPING_SIGNALS) process.off(signal, raiseAgain);
  };
  const raiseAgain = (signal: NodeJS.Signals): void => {
    stopListening();
    process.kill(process.pid, signal);
  };
  for (const signal of STOPPING_SIGNALS) process.on(signal, raiseAgain);
  try {
    action();
  } finally {
    // Node hands signals over when its event loop polls, which it is sure to have done only after two turns.
    setImmediate(() => setImmediate(stopListening));
  }
}
