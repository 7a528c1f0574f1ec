import { useLayoutEffect, useState } from "preact/hooks";

export type Ask<T> = (signal: AbortSignal) => Promise<T>;

export interface Answer<T> {
  value?: T;
  error?: unknown;
  /** The latest question is not answered yet. */
  pending: boolean;
}

/** Most answers take a few milliseconds; blanking the last one for so short a time would only flicker. */
const patienceMs = 120;

/**
 * Asks again whenever `ask` changes, and drops the answer to any earlier question. While `pending`, the
 * previous answer stays for a moment; after that there is neither a value nor an error.
 */
export function useAnswer<T>(ask: Ask<T>): Answer<T> {
  const [latest, setLatest] = useState<{ ask: Ask<T>; value?: T; error?: unknown }>();
  const pending = latest?.ask !== ask;
  useLayoutEffect(() => {
    const asking = new AbortController();
    const settle = (outcome: { value?: T; error?: unknown }): void => {
      if (!asking.signal.aborted) setLatest({ ask, ...outcome });
    };
    ask(asking.signal).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error }),
    );
    return () => asking.abort();
  }, [ask]);
  useLayoutEffect(() => {
    if (!pending) return;
    const timer = setTimeout(setLatest, patienceMs, undefined);
    return () => clearTimeout(timer);
  }, [pending]);
  return { value: latest?.value, error: latest?.error, pending };
}
