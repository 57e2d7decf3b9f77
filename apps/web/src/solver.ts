import type { FrameQuery } from "./frames.js";
import type { Command, Job, Outcome, Report } from "./messages.js";

/** What a job is rejected with when it is stopped, or another takes its place. */
export class Stopped extends Error {}

/** The program in a worker. A search cannot be asked to stop, so its worker is ended instead. */
export class Solver {
  onProgress?: (line: string) => void;
  #worker: Worker | undefined;
  #pending: { resolve: (result: unknown) => void; reject: (error: Error) => void } | undefined;

  run(command: Command): Promise<Outcome> {
    return this.#start({ command }) as Promise<Outcome>;
  }

  /** The caller knows the type of reel that its method gives. */
  film(query: FrameQuery): Promise<unknown> {
    return this.#start({ query });
  }

  stop(): void {
    if (this.#pending) this.#end(new Stopped());
  }

  #start(job: Job): Promise<unknown> {
    this.stop();
    const worker = (this.#worker ??= this.#newWorker());
    return new Promise((resolve, reject) => {
      this.#pending = { resolve, reject };
      worker.postMessage(job);
    });
  }

  #newWorker(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (worker === this.#worker) this.#hear(data);
    };
    worker.onerror = () => {
      if (worker === this.#worker)
        this.#end(
          new Error("The solver could not be loaded. Reload the page, in a current browser."),
        );
    };
    return worker;
  }

  #hear(report: Report): void {
    if ("progress" in report) {
      this.onProgress?.(report.progress);
    } else if ("failure" in report && report.isFatal) {
      this.#end(new Error(report.failure));
    } else {
      if ("failure" in report) this.#pending?.reject(new Error(report.failure));
      else this.#pending?.resolve(report.result);
      this.#pending = undefined;
    }
  }

  #end(reason: Error): void {
    this.#worker?.terminate();
    this.#pending?.reject(reason);
    this.#worker = this.#pending = undefined;
  }
}
