import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

let collect: ((options: { type: "minor" }) => void) | undefined;

/** V8's defaults suit a program whose objects either die at once or stay. Each keystroke's graph does neither. */
export function tuneForTyping(): void {
  // By default the heap grows to four times what is in use.
  setFlagsFromString("--heap-growing-percent=80");
  // Indexing would teach it to put graphs straight among the old objects, which only a full collection frees.
  setFlagsFromString("--no-allocation-site-pretenuring");
  // A full collection drops the compiled code of closures, and compiling it again with inlining takes a core.
  setFlagsFromString("--no-turbo-inlining");
  setFlagsFromString("--expose-gc");
  collect = runInNewContext("gc");
}

/** Between two keystrokes little is alive, and nobody waits. Amid one, a half-built graph would be copied and kept. */
export function collectYoungGarbage(): void {
  collect?.({ type: "minor" });
}
