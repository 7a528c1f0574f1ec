import type { LocalTime } from "../engine/types";

export const localTime = (): LocalTime => ({
  at_ms: Date.now(),
  minutes_east: -new Date().getTimezoneOffset(),
});

/** "1:05", or "26:01:05". */
export function formatClock(timeMs: number): string {
  const seconds = Math.max(0, Math.floor(timeMs / 1000));
  const two = (count: number): string => String(Math.floor(count) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return hours > 0
    ? `${hours}:${two(seconds / 60)}:${two(seconds)}`
    : `${Math.floor(seconds / 60)}:${two(seconds)}`;
}

/** A game's own time line, in whole milliseconds. `stamp` is on the scale of `performance.now()`. */
export class Clock {
  private stoodAtMs: number;
  private runningSince: number | null = null;

  constructor(timeMs = 0) {
    this.stoodAtMs = timeMs;
  }

  get running(): boolean {
    return this.runningSince !== null;
  }

  at(stamp = performance.now()): number {
    return this.stoodAtMs + Math.max(0, Math.round(stamp - (this.runningSince ?? stamp)));
  }

  run(stamp = performance.now()): void {
    this.runningSince ??= stamp;
  }

  /** Forward only. */
  skipTo(timeMs: number): void {
    this.stoodAtMs += Math.max(0, timeMs - this.at());
  }

  stop(timeMs = this.at()): void {
    this.stoodAtMs = timeMs;
    this.runningSince = null;
  }
}
