/** Where the bundle starts: as the command, or as one of its worker threads. Each loads only its own code. */

import { workerData } from "node:worker_threads";
import { speakLocale } from "../host/language";
import { tuneRuntime } from "../host/runtime";
import { WORKER_ROLE } from "../host/workers";

// The language is set before the rest loads, since a rule makes its summary as it does.
if (workerData?.role === WORKER_ROLE) {
  speakLocale(workerData.language);
  void import("../host/worker").then(({ work }) => work(workerData));
} else {
  speakLocale(process.env.LC_ALL || process.env.LC_MESSAGES || process.env.LANG);
  tuneRuntime();
  void import("./program");
}
