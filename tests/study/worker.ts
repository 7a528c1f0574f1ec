// Stands in for engine/study: the real module without a worker, and with answers that a test can hold back.

import { studyModule } from "../support/wasm";

const module = await studyModule();
let gate = Promise.resolve();

/** Returns the function that lets the answers through, or fails them. */
export function holdAnswers() {
  let release = (_failure?: Error) => {};
  gate = new Promise((resolve, reject) => {
    release = (failure) => {
      gate = Promise.resolve();
      return failure ? reject(failure) : resolve();
    };
  });
  return release;
}

export const study = {
  async call(name, request, { signal }: { signal?: AbortSignal } = {}) {
    await gate;
    signal?.throwIfAborted();
    return module.call(name, { ...request, effort: "fast" });
  },
};
