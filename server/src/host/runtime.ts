/** V8's settings. Each is here because the benchmark is worse without it: see docs/performance.md. */
import { setFlagsFromString } from "node:v8";

/** They hold for every thread of the process. */
export function tuneRuntime(): void {
  // The optimising compiler runs on a core that a worker needs. With less inlining it has a third as much to do.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
}
