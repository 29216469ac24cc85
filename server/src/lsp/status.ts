/** Tells the editor of long work: by `tfstrata/status`, and by the protocol's own progress. */

import type { WorkDoneProgressServerReporter } from "vscode-languageserver/node";
import { gapsIn, totalOf } from "../analysis/coverage";
import type { FolderState } from "../analysis/watches";
import { say } from "../messages/say";
import type { SessionContext } from "./context";
import type { Counts } from "./diagnostics";

/** Fewer waiting roots than this are no work worth showing. */
const MANY_ROOTS = 8;

export class Status {
  private progress: Promise<WorkDoneProgressServerReporter | undefined> | undefined;
  private total = 0;
  private percentage = 0;
  private last = {
    state: "",
    roots: 0,
    errors: 0,
    warnings: 0,
    unseenCalls: 0,
    outOfSight: [] as string[],
    environments: [] as string[],
  };

  constructor(private readonly session: SessionContext) {}

  working(rootsLeft: number): void {
    if (!this.progress && rootsLeft < MANY_ROOTS) return;
    this.total = Math.max(this.total, rootsLeft);
    this.progress ??= this.session.connection.window.createWorkDoneProgress().then(
      (reporter) => {
        reporter.begin("tfstrata", 0, say("progress.checking"));
        return reporter;
      },
      () => undefined,
    );
    this.send({ ...this.last, state: "indexing" });
    const percentage = Math.floor(100 - (100 * rootsLeft) / this.total);
    if (percentage <= this.percentage) return;
    this.percentage = percentage;
    void this.progress.then((reporter) =>
      reporter?.report(percentage, say("progress.roots-left", { count: rootsLeft })),
    );
  }

  ready(counts: Counts, folders: readonly FolderState[]): void {
    void this.progress?.then((reporter) => reporter?.done());
    this.progress = undefined;
    this.total = this.percentage = 0;
    const coverage = totalOf(folders.map((folder) => folder.coverage));
    const roots = this.session.workspace.rootCount();
    this.send({
      state: "ready",
      roots,
      ...counts,
      unseenCalls: coverage.unseenCalls.length,
      outOfSight: gapsIn(coverage),
      environments: [...new Set(folders.flatMap((folder) => folder.environments))].sort(),
    });
  }

  private send(status: Status["last"]): void {
    if (JSON.stringify(status) === JSON.stringify(this.last)) return;
    this.last = status;
    this.session.connection.sendNotification("tfstrata/status", status).catch(() => {});
  }
}
