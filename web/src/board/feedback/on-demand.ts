import type { Stage } from "../input/stage";
import type { Changes, Frame } from "../render/renderer";
import type { Feedback } from "./feedback";

/** Stands in for `Feedback`, whose code is fetched once a game has been drawn. No move waits for it. */
export class FeedbackOnDemand {
  private readonly stage: Stage;
  private feedback: Feedback | undefined;
  private frame: Frame | undefined;
  private asked = false;

  constructor(stage: Stage) {
    this.stage = stage;
  }

  follow(frame: Frame, changes: Changes): void {
    this.frame = frame;
    this.feedback?.follow(frame, changes.cells !== null);
    if (!this.asked && this.stage.input && frame.source.status) void this.fetch();
  }

  forget(): void {
    this.feedback?.forget();
  }

  celebrate(): void {
    this.feedback?.celebrate();
  }

  private async fetch(): Promise<void> {
    this.asked = true;
    // The game is whole without it.
    const module = await import("./feedback").catch(() => null);
    if (!module || !this.frame || this.stage.signal.aborted) return;
    this.feedback = new module.Feedback(this.stage);
    this.feedback.follow(this.frame, false);
  }
}
