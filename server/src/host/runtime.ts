/** V8's settings. Each is here because the benchmark is worse without it: see docs/performance.md. */
import { setFlagsFromString } from "node:v8";

/** They hold for every thread of the process. */
export function tuneRuntime(): void {
  // The optimising compiler takes a core that a worker needs. These two make it compile less, and only the hottest code.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
  setFlagsFromString("--interrupt-budget=600000");
  // The collector's helper threads would only wait for a busy core, and the thread that collects waits for them.
  setFlagsFromString("--no-parallel-scavenge");
}

/** By default each heap grows to four times what is in use, which a server that runs all day should not take. */
export function keepHeapsSmall(): void {
  setFlagsFromString("--heap-growing-percent=30");
}
