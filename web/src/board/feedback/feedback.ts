// Animation, sound and vibration. They only follow what has been drawn, a frame later, and nothing waits for them.

import type { Phase } from "../../engine/types";
import { settings } from "../../storage/settings";
import { mayAnimate } from "../../ui/motion";
import { cellsIn, showsPictures, toBoard } from "../camera";
import { type Stage, screenPoint } from "../input/stage";
import { bounds } from "../rect";
import type { Frame } from "../render/renderer";
import type { Point } from "../types";
import { vibrate } from "../vibration";
import { type Cue, cueOf, vibrations } from "./cues";
import { Effects } from "./effects";
import { Sight } from "./sight";
import type { Speaker } from "./speaker";

const nothing = bounds({ width: 0, height: 0 });

function sightOf({ source, at }: Frame): Sight {
  return new Sight(source, showsPictures(at) ? cellsIn(at, bounds(at), source.board) : nothing);
}

export class Feedback {
  private readonly stage: Stage;
  private readonly effects: Effects;
  private speaker: Speaker | undefined;
  private speakerWanted = false;
  private frame: Frame | undefined;
  private seen: { sight: Sight; phase: Phase | undefined } | undefined;
  /** Cells have changed since `seen`. */
  private stale = false;
  private requested = false;
  /** Null when the keys were used last. */
  private pointer: PointerEvent | null = null;
  /** A personal best is celebrated once, and only after a win that was seen to happen. */
  private best = { won: false, told: false, shown: false };

  constructor(stage: Stage) {
    this.stage = stage;
    const { surface, signal } = stage;
    this.effects = new Effects(surface);
    const note = (event: PointerEvent | KeyboardEvent): void => {
      this.pointer = event instanceof PointerEvent ? event : null;
      if (!this.pointer?.buttons) this.prepareSpeaker();
    };
    for (const type of ["pointerdown", "pointermove", "pointerup"] as const)
      surface.addEventListener(type, note, { signal });
    document.addEventListener("keydown", note, { signal });
  }

  /** Call it with every frame that is drawn. */
  follow(frame: Frame, cellsChanged: boolean): void {
    const moved = frame.at !== this.frame?.at;
    this.frame = frame;
    if (!this.seen) {
      this.seen = { sight: sightOf(frame), phase: frame.source.status?.().phase };
    } else if (cellsChanged) {
      this.stale = true;
      this.requestStep();
    } else if (moved && !this.stale) {
      this.seen.sight = sightOf(frame);
    }
    if (moved) this.effects.draw(frame, performance.now());
  }

  /** Another game is about to be shown, and its cells are no news. */
  forget(): void {
    this.seen = undefined;
    this.best = { won: false, told: false, shown: false };
    this.cutShort();
  }

  celebrate(): void {
    this.best.told = true;
    this.requestStep();
  }

  private cutShort(): void {
    this.effects.clear();
    this.speaker?.hush();
  }

  private requestStep(): void {
    if (this.requested) return;
    this.requested = true;
    requestAnimationFrame(() => {
      this.requested = false;
      if (this.frame && !this.stage.signal.aborted) this.step(this.frame, performance.now());
    });
  }

  private step(frame: Frame, now: number): void {
    const animated = mayAnimate();
    if (this.stale) this.notice(frame, now, animated);
    const { best } = this;
    if (best.won && best.told && !best.shown) {
      best.shown = true;
      this.signal({ kind: "best" });
      this.effects.celebrateBest(now);
    }
    if (!animated) this.effects.clear();
    if (this.effects.draw(frame, now)) this.requestStep();
  }

  private notice(frame: Frame, now: number, animated: boolean): void {
    const { seen } = this;
    this.stale = false;
    if (!seen) return;
    const changes = seen.sight.changes();
    const phase = frame.source.status?.().phase;
    const entered = (phase !== seen.phase && phase) || null;
    this.seen = { sight: sightOf(frame), phase };
    if (seen.phase === "lost" && entered) this.cutShort();
    if (entered === "won") this.best.won = true;
    const cue = cueOf(changes, entered);
    if (!cue) return;
    this.signal(cue);
    if (animated) this.effects.add(changes, cue, this.aim(frame), now);
  }

  /** Where the player is pointing, in cells. */
  private aim({ at }: Frame): Point | null {
    return this.pointer && toBoard(at, ...screenPoint(this.stage, this.pointer));
  }

  private signal(cue: Cue): void {
    const pattern = vibrations[cue.kind];
    if (pattern && this.pointer && this.pointer.pointerType !== "mouse") vibrate(pattern);
    // Not within the frame, which a loss's many notes would hold up.
    if (settings.value.sound) setTimeout(() => this.speaker?.play(cue));
  }

  /**
   * Opening the sound device holds the page up. So that is done as the mouse comes over the board, or else after the
   * frame that shows the first move, and never between a press and its release.
   */
  private prepareSpeaker(): void {
    if (!settings.value.sound || this.speakerWanted) return;
    this.speakerWanted = true;
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
      .then(() => import("./speaker"))
      .then(
        ({ speaker }) => {
          this.speaker = speaker;
        },
        // The game is whole without sound.
        () => {},
      );
  }
}
