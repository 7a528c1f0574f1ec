import studyUrl from "../../../build/wasm/study.wasm?url";
import { type CallTable, compiledOnce, EngineError } from "./module";
import type { StudyCalls } from "./types";
import type { Job, Report } from "./worker";

export interface CallOptions {
  /** Aborting rejects the call at once with the signal's reason, so a stale answer is never seen. */
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
  /** Buffers of the request that are handed over instead of copied, and are empty afterwards. */
  transfer?: ArrayBuffer[];
}

/** An aborted call gets this long to end by itself, which is cheaper than starting a new worker. */
const graceMs = 50;

const studyCode = compiledOnce(studyUrl);

/** A module in a worker. Calls run one at a time, in order. */
export class EngineWorker<Calls extends CallTable<Calls>> {
  private readonly compiled: () => Promise<WebAssembly.Module>;
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(compiled: () => Promise<WebAssembly.Module>) {
    this.compiled = compiled;
  }

  call<Name extends keyof Calls & string>(
    name: Name,
    request: Calls[Name]["request"],
    options: CallOptions = {},
  ): Promise<Calls[Name]["answer"]> {
    const { signal } = options;
    const turn = this.queue.then(async () => {
      // It starts while its module is on the way.
      this.started();
      const code = await this.compiled();
      signal?.throwIfAborted();
      return this.run<Calls[Name]["answer"]>({ code, name, request }, options);
    });
    this.queue = turn.catch(() => {});
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      turn.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
    });
  }

  private started(): Worker {
    if (!this.worker) {
      this.worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      // Before its first job. That then tries another, and reports a failure.
      this.worker.onerror = () => {
        this.worker = undefined;
      };
    }
    return this.worker;
  }

  private run<T>(job: Job, { signal, onProgress, transfer = [] }: CallOptions): Promise<T> {
    const worker = this.started();
    const ended = new AbortController();
    return new Promise<T>((resolve, reject) => {
      const stop = (reason: unknown): void => {
        if (ended.signal.aborted) return;
        worker.terminate();
        this.worker = undefined;
        reject(reason);
      };
      signal?.addEventListener("abort", () => setTimeout(stop, graceMs, signal.reason), {
        signal: ended.signal,
      });
      // Only a script that could not be fetched gives no message.
      worker.onerror = ({ message }) =>
        stop(
          message
            ? new EngineError("engine-crashed", message)
            : new EngineError("engine-failed", "The worker could not be started."),
        );
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if (data.kind === "answer") resolve(data.value as T);
        else if (data.kind === "refusal") reject(new EngineError(data.code, data.message, data.figures));
        else if (!signal?.aborted) onProgress?.(data.share);
      };
      worker.postMessage(job, transfer);
    }).finally(() => ended.abort());
  }
}

/** The engine's solving, generating and file work. */
export class Study extends EngineWorker<StudyCalls> {
  constructor() {
    super(studyCode);
  }

  /** Loads the module and starts the worker, so that the first real call is quick. */
  async warmUp(): Promise<void> {
    await this.call("ping", {});
  }
}

/** For short calls. Work that may hold them up, such as importing many files, makes a `Study` of its own. */
export const study = new Study();
