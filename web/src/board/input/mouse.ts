import { showsPictures, toBoard } from "../camera";
import { isLarge } from "../fit";
import type { Point } from "../types";
import { isEcho } from "./echo";
import { isOver, type Stage, screenPoint, zoomInAt } from "./stage";

/** By `MouseEvent.button`. */
const buttons = ["left", "middle", "right"] as const;
type Button = (typeof buttons)[number];
/** In `MouseEvent.buttons`. */
const bits = { left: 1, right: 2, middle: 4 } as const;

const offBoard: Point = [-1, -1];
/** In CSS pixels: a press that only pans is still a click within this distance. */
const clickSlop = 4;
/** A press that plays may slip this far, as a quick hand does, before it pans and so plays nothing. */
const playSlop = 16;

interface Drag {
  button: Button;
  from: Point;
  /** How far it must go to become a pan, in device pixels. */
  slop: number;
  panning: boolean;
}

/** Passes buttons and movement to the engine, which decides what they do, and pans by dragging. */
export class Mouse {
  private readonly stage: Stage;
  /** The buttons whose press the engine was told of. */
  private readonly held = new Set<Button>();
  private drag: Drag | undefined;
  /** The left button went down with Control, which is the right button of a one-button mouse. */
  private leftAsRight = false;
  private inside = false;
  private menuWanted = true;

  constructor(stage: Stage) {
    this.stage = stage;
    const { surface, signal } = stage;
    surface.addEventListener("mousedown", (event) => this.press(event), { signal });
    surface.addEventListener("auxclick", (event) => event.preventDefault(), { signal });
    document.addEventListener("mousedown", () => (this.menuWanted = this.held.size === 0), {
      signal,
      capture: true,
    });
    document.addEventListener("mousedown", (event) => this.pressElsewhere(event), { signal });
    document.addEventListener("mousemove", (event) => this.move(event), { signal });
    document.addEventListener("mouseup", (event) => this.release(event), { signal });
    document.addEventListener("contextmenu", (event) => this.suppressMenu(event), { signal });
    window.addEventListener("blur", (event) => this.letGo(event), { signal });
  }

  get busy(): boolean {
    return this.held.size > 0;
  }

  private buttonOf(event: MouseEvent): Button | undefined {
    return event.button === 0 && this.leftAsRight ? "right" : buttons[event.button];
  }

  private press(event: MouseEvent): void {
    if (event.button === 0) this.leftAsRight = event.ctrlKey && this.held.size === 0;
    const button = this.buttonOf(event);
    if (!button) return;
    event.preventDefault();
    this.menuWanted = false;
    if (this.drag?.panning || isEcho(event)) return;
    const { input, camera } = this.stage;
    const from = screenPoint(this.stage, event);
    const tile = this.stage.tileAt(toBoard(camera.placement, ...from));
    const modified = (event.shiftKey || event.metaKey || event.altKey) && !camera.showsWholeBoard;
    const plays =
      input && showsPictures(camera.placement) && !modified && (tile !== undefined || this.held.size > 0);
    this.drag = undefined;
    if (!plays) {
      this.drag = { button, from, slop: clickSlop * camera.placement.ratio, panning: false };
      return;
    }
    if (event.buttons & bits.right && button !== "right" && !this.held.has("right")) {
      this.held.add("right");
      input.pointer("right-down", ...offBoard, event.timeStamp);
    }
    const pannable = !camera.showsWholeBoard || isLarge(camera.board);
    if (this.held.size === 0 && pannable && button !== "right") {
      this.drag = { button, from, slop: playSlop * camera.placement.ratio, panning: false };
    }
    this.tellPress(button, event);
  }

  /** A second button counts wherever it goes down, or its chord would turn into a plain click. */
  private pressElsewhere(event: MouseEvent): void {
    const button = buttons[event.button];
    if (button && this.held.size > 0 && !isOver(this.stage, event)) this.tellPress(button, event);
  }

  private tellPress(button: Button, event: MouseEvent): void {
    this.held.add(button);
    this.stage.input?.pointer(`${button}-down`, ...this.boardPoint(event), event.timeStamp);
  }

  private move(event: MouseEvent): void {
    // The release happened where the page could not see it.
    if (event.buttons === 0 && (this.held.size > 0 || this.drag)) this.letGo(event);
    if (this.drag && this.pan(this.drag, event)) return;
    const wasInside = this.inside;
    this.inside = isOver(this.stage, event);
    if (this.inside || wasInside || this.held.size > 0) {
      this.stage.input?.pointer("move", ...this.boardPoint(event), event.timeStamp);
    }
  }

  private pan(drag: Drag, event: MouseEvent): boolean {
    const to = screenPoint(this.stage, event);
    const [dx, dy] = [to[0] - drag.from[0], to[1] - drag.from[1]];
    if (!drag.panning && Math.hypot(dx, dy) <= drag.slop) return false;
    this.releaseHeld(event);
    Object.assign(drag, { from: to, panning: true });
    this.stage.surface.classList.add("panning");
    this.stage.move((camera) => camera.panBy(dx, dy));
    return true;
  }

  private release(event: MouseEvent): void {
    const button = this.buttonOf(event);
    if (event.button === 0) this.leftAsRight = false;
    if (!button) return;
    const { drag } = this;
    if (drag?.button === button) {
      this.endDrag();
      if (!drag.panning && !showsPictures(this.stage.camera.placement)) zoomInAt(this.stage, drag.from);
    }
    if (this.held.delete(button)) {
      this.stage.input?.pointer(`${button}-up`, ...this.boardPoint(event), event.timeStamp);
    }
  }

  /** On Windows the menu opens at the release, which may be off the board. */
  private suppressMenu(event: MouseEvent): void {
    if (isOver(this.stage, event) || !this.menuWanted) event.preventDefault();
    this.menuWanted = this.held.size === 0;
  }

  private letGo(event: Event): void {
    this.leftAsRight = false;
    this.endDrag();
    this.releaseHeld(event);
  }

  private endDrag(): void {
    this.drag = undefined;
    this.stage.surface.classList.remove("panning");
  }

  private releaseHeld(event: Event): void {
    if (this.held.size > 0) this.stage.input?.releaseButtons(event.timeStamp);
    this.held.clear();
  }

  /** Cells that are panned out of sight, under a control or too small to see count as off the board. */
  private boardPoint(event: MouseEvent): Point {
    const { placement } = this.stage.camera;
    const point = toBoard(placement, ...screenPoint(this.stage, event));
    const hidden = !isOver(this.stage, event) || !showsPictures(placement);
    return hidden && this.stage.tileAt(point) !== undefined ? offBoard : point;
  }
}
