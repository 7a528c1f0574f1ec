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

  stop(timeMs = this.at()): void {
    this.stoodAtMs = timeMs;
    this.runningSince = null;
  }
}
