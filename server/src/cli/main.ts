/** Where the bundle starts: as the command, or as one of its worker threads. Each loads only its own code. */
import { workerData } from "node:worker_threads";
import { tuneRuntime } from "../host/runtime";
import { WORKER_ROLE } from "../host/workers";

if (workerData?.role === WORKER_ROLE) void import("../host/worker").then(({ work }) => work(workerData));
else {
  tuneRuntime();
  void import("./program");
}
