import { EngineError, Module } from "./module";

export interface Job {
  code: WebAssembly.Module;
  name: string;
  request: object;
  bytes: Uint8Array | string | undefined;
}

export type Report =
  | { kind: "progress"; share: number }
  | { kind: "answer"; value: unknown; bytes: Uint8Array<ArrayBuffer> }
  | { kind: "refusal"; code: string; message: string; figures: Record<string, number> };

/** WebAssembly memory never shrinks, so an instance that has grown past this is dropped after its call. */
const maxKeptBytes = 96 << 20;

let module: Module | undefined;

function report(message: Report, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

self.onmessage = async ({ data: job }: MessageEvent<Job>): Promise<void> => {
  try {
    module ??= await Module.create(job.code, (share) => report({ kind: "progress", share }));
    const answer = module.call(job.name, job.request, job.bytes);
    if (module.memory.byteLength > maxKeptBytes) module = undefined;
    report({ kind: "answer", ...answer }, [answer.bytes.buffer]);
  } catch (error) {
    // A call that was cut short may have left the instance in any state.
    if (!(error instanceof EngineError) || error.code === "out-of-memory") module = undefined;
    const { code, message, figures } =
      error instanceof EngineError ? error : new EngineError("engine-failed", String(error));
    report({ kind: "refusal", code, message, figures });
  }
};
