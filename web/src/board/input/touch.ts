import { type Action, Tile } from "../../engine/types";
import { showsPictures, toBoard } from "../camera";
import { element } from "../dom";
import { isLarge } from "../fit";
import { cellNear } from "../rect";
import type { Point } from "../types";
import { vibrate } from "../vibration";
import { isEcho } from "./echo";
import { Gestures, type Hold, type Target } from "./gestures";
import { Glide } from "./glide";
import { isOver, type Stage, screenPoint, zoomInAt } from "./stage";

const clientPoint = (event: PointerEvent): Point => [event.clientX, event.clientY];

/** Fingers and pens: hands their events to `Gestures`, and does on the board what that finds. */
export class Touch {
  private readonly stage: Stage;
  private readonly glide: Glide;
  private readonly gestures: Gestures;
  private timer: number | undefined;
  /** Counts the boards shown, so that a finger plays only on the one that it landed on. */
  private boards = 0;

  constructor(stage: Stage) {
    this.stage = stage;
    this.glide = new Glide(stage);
    const gestures = new Gestures(
      {
        pan: (by, stamp) => this.pan(by, stamp),
        pinch: (factor, about, by) => this.pinch(factor, about, by),
        release: (stamp) => isLarge(stage.camera.board) && this.glide.release(stamp),
      },
      () => stage.options.longPressMs,
    );
    this.gestures = gestures;
    const { surface, signal } = stage;
    const listen = (
      type: `pointer${"down" | "move" | "up" | "cancel"}`,
      use: (event: PointerEvent) => void,
    ) => {
      const listener = (event: PointerEvent): void => {
        if (event.pointerType === "mouse") return;
        use(event);
        this.awaitLongPress(event.timeStamp);
      };
      document.addEventListener(type, listener, { signal, capture: true });
    };
    // Stops the imitation mouse events, iOS's magnifier, and Android's holding back of small movements.
    surface.addEventListener("touchstart", (event) => event.preventDefault(), { signal, passive: false });
    surface.addEventListener("mousedown", () => this.glide.stop(), { signal });
    listen("pointerdown", (event) => this.land(event));
    listen("pointermove", (event) => gestures.move(event.pointerId, clientPoint(event), event.timeStamp));
    listen("pointerup", (event) => gestures.lift(event.pointerId, clientPoint(event), event.timeStamp));
    listen("pointercancel", (event) => gestures.cancel(event.pointerId, event.timeStamp));
  }

  /** Another board is shown: the fingers that are down play no move on it. */
  cancel(): void {
    this.boards++;
  }

  private land(event: PointerEvent): void {
    const { gestures } = this;
    // No other finger is down, though the lift of one may have gone unseen.
    if (event.isPrimary) gestures.cancelAll(event.timeStamp);
    const target = isOver(this.stage, event) && !isEcho(event) ? this.targetOf(event) : null;
    gestures.land(event.pointerId, clientPoint(event), event.timeStamp, target);
    if (!target) return;
    event.preventDefault();
    if (this.glide.stop()) gestures.callOff(event.timeStamp);
  }

  private awaitLongPress(stamp: number): void {
    clearTimeout(this.timer);
    const { deadline } = this.gestures;
    if (deadline === undefined) return;
    const fire = (): void => {
      if (!this.stage.signal.aborted) this.gestures.tick(deadline);
    };
    // Input that waited behind a busy page is delivered before the next frame, so a tap stays a tap.
    this.timer = window.setTimeout(() => requestAnimationFrame(fire), deadline - stamp);
  }

  private targetOf(event: PointerEvent): Target {
    const { stage, boards } = this;
    const onScreen = screenPoint(stage, event);
    const point = toBoard(stage.camera.placement, ...onScreen);
    const tile = (): number | undefined =>
      boards === this.boards && showsPictures(stage.camera.placement) ? stage.tileAt(point) : undefined;
    const play = (action: Action, stamp: number): void => {
      if (tile() !== undefined) stage.input?.act(action, cellNear(point, stage.camera.board), "touch", stamp);
    };
    return {
      tap(stamp) {
        if (showsPictures(stage.camera.placement)) play(stage.options.tapAction, stamp);
        else zoomInAt(stage, onScreen);
      },
      hold: (stamp) => {
        if (!stage.input || tile() === undefined) return undefined;
        return this.ringed(
          event,
          longPress(stage.options.tapAction === "dig" ? "flag" : "dig", tile, play, stamp),
        );
      },
    };
  }

  /** Shows around the finger that its long press has taken. */
  private ringed({ clientX, clientY }: PointerEvent, hold: Hold): Hold {
    const ring = element("div", { class: "board-press-ring" });
    Object.assign(ring.style, { left: `${clientX}px`, top: `${clientY}px` });
    this.stage.surface.append(ring);
    vibrate([15]);
    const ending = (how: keyof Hold) => (stamp: number) => {
      ring.remove();
      hold[how](stamp);
    };
    return { finish: ending("finish"), undo: ending("undo") };
  }

  private inDevicePixels([x, y]: Point): Point {
    const { ratio } = this.stage.camera.placement;
    return [x * ratio, y * ratio];
  }

  private pan(by: Point, stamp: number): void {
    const step = this.inDevicePixels(by);
    this.glide.follow(step, stamp);
    this.stage.move((camera) => camera.panBy(...step));
  }

  private pinch(factor: number, [clientX, clientY]: Point, by: Point): void {
    this.glide.stop();
    this.stage.move((camera) => {
      camera.zoomBy(factor, screenPoint(this.stage, { clientX, clientY }));
      camera.panBy(...this.inDevicePixels(by));
    });
  }
}

/** A flag is placed at once, since it can be taken back. What opens cells waits for the finger to lift. */
function longPress(
  action: Action,
  tile: () => number | undefined,
  play: (action: Action, stamp: number) => void,
  stamp: number,
): Hold {
  const before = tile() ?? 0;
  if (action === "dig" || before < Tile.covered) return { finish: (at) => play(action, at), undo: () => {} };
  play("flag", stamp);
  return {
    finish: () => {},
    undo(at) {
      play("flag", at);
      // With question marks, the way round has three steps.
      if (tile() !== before) play("flag", at);
    },
  };
}
