// Chromium's traces. Their `tdur` is by the thread's own clock, so other processes do not count.

/** Starts a trace, and returns the function that ends it with its events. */
export async function startTrace(page, categories = ["devtools.timeline"]) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories });
  return async () => JSON.parse(String(await browser.stopTracing())).traceEvents;
}

/** In milliseconds. */
export const threadTimes = (events, wanted: (event) => boolean): number[] =>
  events.filter((event) => event.tdur && wanted(event)).map(({ tdur }) => tdur / 1000);

/** The page's main thread's `wanted` events, in order and without those that lie within another. */
export function outermost(events, wanted: (event) => boolean) {
  const { pid, tid } = events.find(({ name }) => name === "UpdateLayoutTree");
  let busyUntil = 0;
  return events
    .filter((event) => event.pid === pid && event.tid === tid && event.tdur && wanted(event))
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur)
    .filter(({ ts, dur }) => {
      if (ts < busyUntil) return false;
      busyUntil = ts + dur;
      return true;
    });
}

export const threadMs = (events): number => events.reduce((sum, { tdur }) => sum + tdur / 1000, 0);
