import type { Action } from "../../engine/types";
import { showsPictures, toBoard } from "../camera";
import { element } from "../dom";
import { isLarge } from "../fit";
import { cellNear } from "../rect";
import type { Point } from "../types";
import { Glide } from "./glide";
import { type Stage, screenPoint, zoomInAt } from "./stage";

/** In CSS pixels. A finger that strays this far pans. */
const tapSlop = 10;
/** A finger that creeps this far is not yet still, so the slowest pan places no flag. */
const creep = 2.5;

interface Finger {
  from: Point;
  at: Point;
  /** What it landed on, in cells. */
  target: Point;
  downStamp: number;
  /** Where and when it last came to rest. */
  rest: { at: Point; stamp: number };
  /** It may still become a tap or a long press. */
  undecided: boolean;
  timer?: number;
  ring?: HTMLElement;
}

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Fingers and pens: taps, long presses, pans and pinches. */
export class Touch {
  private readonly stage: Stage;
  private readonly glide: Glide;
  private readonly fingers = new Map<number, Finger>();
  /** From the first stray until the last finger lifts. */
  private steering = false;

  constructor(stage: Stage) {
    this.stage = stage;
    this.glide = new Glide(stage);
    const { surface, signal } = stage;
    // Stops the imitation mouse events, iOS's magnifier, and Android's holding back of small movements.
    surface.addEventListener("touchstart", (event) => event.preventDefault(), { signal, passive: false });
    surface.addEventListener("pointerdown", (event) => this.land(event), { signal });
    surface.addEventListener("pointermove", (event) => this.move(event), { signal });
    surface.addEventListener("pointerup", (event) => this.lift(event), { signal });
    surface.addEventListener("pointercancel", (event) => this.forget(event.pointerId), { signal });
    surface.addEventListener("lostpointercapture", (event) => this.forget(event.pointerId), { signal });
  }

  /** The fingers that are down play no move. */
  cancel(): void {
    for (const finger of this.fingers.values()) finger.undecided = false;
  }

  private land(event: PointerEvent): void {
    const caught = this.glide.stop();
    if (event.pointerType === "mouse") return;
    event.preventDefault();
    this.stage.surface.setPointerCapture(event.pointerId);
    const at = screenPoint(this.stage, event);
    const finger = {
      from: at,
      at,
      target: toBoard(this.stage.camera.placement, ...at),
      downStamp: event.timeStamp,
      rest: { at, stamp: event.timeStamp },
      undecided: !this.steering && !caught,
    };
    this.fingers.set(event.pointerId, finger);
    this.awaitLongPress(finger, event.timeStamp);
  }

  private awaitLongPress(finger: Finger, stamp: number): void {
    clearTimeout(finger.timer);
    finger.rest = { at: finger.at, stamp };
    const { rest } = finger;
    const { longPressMs } = this.stage.options;
    const fire = (): void => {
      // Two fingers at rest are about to pinch.
      if (finger.rest === rest && this.fingers.size === 1) this.longPress(finger, stamp + longPressMs);
    };
    // Input that waited behind a busy page is delivered before the next frame, so a tap stays a tap.
    finger.timer = window.setTimeout(() => requestAnimationFrame(fire), longPressMs);
  }

  private longPress(finger: Finger, stamp: number): void {
    if (!finger.undecided || this.stage.signal.aborted) return;
    finger.undecided = false;
    if (!this.play(finger, this.stage.options.tapAction === "dig" ? "flag" : "dig", stamp)) return;
    const { surface, camera } = this.stage;
    const { left, top } = surface.getBoundingClientRect();
    const { ratio } = camera.placement;
    finger.ring = element("div", { class: "board-press-ring" });
    finger.ring.style.left = `${left + finger.at[0] / ratio}px`;
    finger.ring.style.top = `${top + finger.at[1] / ratio}px`;
    surface.append(finger.ring);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(15);
  }

  private play({ target }: Finger, action: Action, stamp: number): boolean {
    const { input, camera } = this.stage;
    if (!input || !showsPictures(camera.placement) || this.stage.tileAt(target) === undefined) return false;
    input.act(action, cellNear(target, camera.board), "touch", stamp);
    return true;
  }

  private move(event: PointerEvent): void {
    const finger = this.fingers.get(event.pointerId);
    if (!finger) return;
    const { ratio } = this.stage.camera.placement;
    const at = screenPoint(this.stage, event);
    if (!this.steering && distance(at, finger.from) > tapSlop * ratio) {
      this.steering = true;
      this.cancel();
      // The board catches up with the finger, so the cell that it landed on stays under it.
      finger.at = finger.from;
    }
    if (this.steering) {
      this.steer(finger, at, event.timeStamp);
    } else {
      finger.at = at;
      if (distance(at, finger.rest.at) > creep * ratio) this.awaitLongPress(finger, event.timeStamp);
    }
  }

  private steer(finger: Finger, to: Point, stamp: number): void {
    const from = finger.at;
    const by: Point = [to[0] - from[0], to[1] - from[1]];
    const other = [...this.fingers.values()].find((candidate) => candidate !== finger)?.at;
    finger.at = to;
    if (!other) {
      this.glide.follow(by, stamp);
      this.stage.move((camera) => camera.panBy(...by));
    } else if (distance(from, other) > 0 && distance(to, other) > 0) {
      this.glide.stop();
      this.stage.move((camera) => {
        const middle: Point = [(from[0] + other[0]) / 2, (from[1] + other[1]) / 2];
        camera.zoomBy(distance(to, other) / distance(from, other), middle);
        camera.panBy(by[0] / 2, by[1] / 2);
      });
    }
  }

  private lift({ pointerId, timeStamp }: PointerEvent): void {
    const finger = this.fingers.get(pointerId);
    if (!finger) return;
    const { camera, options } = this.stage;
    const alone = this.fingers.size === 1;
    if (this.steering && alone && isLarge(camera.board)) this.glide.release(timeStamp);
    if (finger.undecided && timeStamp - finger.downStamp < options.longPressMs) {
      if (showsPictures(camera.placement)) this.play(finger, options.tapAction, timeStamp);
      else zoomInAt(this.stage, finger.from);
    } else if (alone && timeStamp - finger.rest.stamp >= options.longPressMs) {
      // The page was too busy for the timer.
      this.longPress(finger, timeStamp);
    }
    this.forget(pointerId);
    for (const other of this.fingers.values()) this.awaitLongPress(other, timeStamp);
  }

  private forget(pointerId: number): void {
    const finger = this.fingers.get(pointerId);
    if (!finger) return;
    finger.undecided = false;
    finger.ring?.remove();
    clearTimeout(finger.timer);
    this.fingers.delete(pointerId);
    if (this.fingers.size === 0) this.steering = false;
  }
}
