import { mayAnimate } from "../../ui/motion";
import type { Point } from "../types";
import type { Stage } from "./stage";

/** Speeds are in CSS pixels a millisecond. */
const slowestStart = 0.4;
const slowest = 0.05;
const slowingMs = 250;
const measuredMs = 80;

/** Lets the board run on after a flick. */
export class Glide {
  private readonly stage: Stage;
  private steps: { by: Point; stamp: number }[] = [];
  private frame: number | undefined;

  constructor(stage: Stage) {
    this.stage = stage;
    stage.signal.addEventListener("abort", () => this.stop());
  }

  /** Notes a step of the finger, in device pixels. */
  follow(by: Point, stamp: number): void {
    this.steps = [...this.recent(stamp), { by, stamp }];
  }

  release(stamp: number): void {
    const steps = this.recent(stamp);
    const mean = (axis: 0 | 1): number => steps.reduce((sum, { by }) => sum + by[axis], 0) / measuredMs;
    const [across, down] = [mean(0), mean(1)];
    const speed = Math.hypot(across, down) / this.stage.camera.placement.ratio;
    if (speed < slowestStart || !mayAnimate()) return;

    const start = performance.now();
    let left = 1;
    const advance = (): void => {
      const before = left;
      left = Math.exp((start - performance.now()) / slowingMs);
      const milliseconds = (before - left) * slowingMs;
      this.stage.move((camera) => camera.panBy(across * milliseconds, down * milliseconds));
      this.frame = speed * left > slowest ? requestAnimationFrame(advance) : undefined;
    };
    this.frame = requestAnimationFrame(advance);
  }

  /** True if it was running. */
  stop(): boolean {
    const { frame } = this;
    if (frame !== undefined) cancelAnimationFrame(frame);
    this.frame = undefined;
    this.steps = [];
    return frame !== undefined;
  }

  private recent(now: number): typeof this.steps {
    return this.steps.filter(({ stamp }) => now - stamp < measuredMs);
  }
}
