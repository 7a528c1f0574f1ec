// Stands in for engine/study: the real module, without a worker, and with answers that a test can hold back.

import { studyModule } from "../support/wasm";

const module = await studyModule();
let gate = Promise.resolve();

export const calls: string[] = [];

/** Returns the function that lets the answers through. */
export function holdAnswers(): () => Promise<void> {
  let open = () => {};
  gate = new Promise((resolve) => {
    open = resolve;
  });
  return async () => {
    open();
    await new Promise(setImmediate);
  };
}

export const study = {
  async callOn(name, { tiles, ...board }, request = {}, signal?: AbortSignal) {
    calls.push(name);
    await gate;
    signal?.throwIfAborted();
    return module.call(name, { ...board, ...request }, tiles);
  },
};
