import type { ReadonlySignal } from "@preact/signals";

/** As a signal's `subscribe`, but without the first call for its present value. Returns the function that ends it. */
export function onChange<T>(watched: ReadonlySignal<T>, listener: (value: T) => void): () => void {
  let started = false;
  const stop = watched.subscribe((value) => started && listener(value));
  started = true;
  return stop;
}
