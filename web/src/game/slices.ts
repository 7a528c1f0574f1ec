import type { Game } from "../engine/game";

const sliceMs = 10;
const cellsBetweenChecks = 200_000;

/** Plays recorded input for less than a frame. True if some is left. */
export function workSlice(game: Game): boolean {
  const deadline = performance.now() + sliceMs;
  while (game.work(cellsBetweenChecks)) {
    if (performance.now() > deadline) return true;
  }
  return false;
}

/** Lets the browser draw and deliver input. A message, because timers are slowed when nested or hidden. */
export function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/** Plays all recorded input without freezing the page. */
export async function catchUp(game: Game): Promise<void> {
  while (workSlice(game)) await breathe();
}
