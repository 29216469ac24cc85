import { spoken } from "../../server/src/messages/say";
import type { Drawing } from "../../server/src/picture/layout";
import type { LayoutRequest, ToWorker } from "./messages";

/** Runs the worker. Only the latest request is answered: a worker that is still busy with another is ended. */
export class LayoutRunner {
  private readonly code: Promise<string>;
  private worker: Worker | undefined;
  private isBusy = false;

  constructor(
    workerUrl: string,
    private readonly events: { onDrawing(drawing: Drawing): void; onFailure(message: string): void },
  ) {
    this.code = fetch(workerUrl).then(async (response) =>
      URL.createObjectURL(new Blob([await response.text()], { type: "text/javascript" })),
    );
  }

  draw(request: LayoutRequest): void {
    this.code.then(
      (url) => {
        if (this.isBusy) this.worker?.terminate();
        if (this.isBusy || !this.worker) this.worker = this.start(url);
        this.isBusy = true;
        this.worker.postMessage(request);
      },
      (error: unknown) => this.events.onFailure(String(error)),
    );
  }

  private start(url: string): Worker {
    const worker = new Worker(url);
    worker.postMessage({ translation: spoken() } satisfies ToWorker);
    worker.onmessage = ({ data }: MessageEvent<Drawing>) => {
      if (worker !== this.worker) return;
      this.isBusy = false;
      this.events.onDrawing(data);
    };
    worker.onerror = ({ message }) => this.events.onFailure(message);
    return worker;
  }
}
