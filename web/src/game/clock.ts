import type { LocalTime } from "../engine/types";

export const localTime = (): LocalTime => ({
  at_ms: Date.now(),
  minutes_east: -new Date().getTimezoneOffset(),
});

/** "2:05", in whole seconds. */
export function formatClock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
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
