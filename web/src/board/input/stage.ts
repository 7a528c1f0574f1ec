import { type Camera, toBoard } from "../camera";
import type { BoardInput, BoardOptions, Point } from "../types";

/** For a key or a button. */
export const zoomStep = 1.5;

/** What the input devices work on. */
export interface Stage {
  readonly surface: HTMLElement;
  /** Aborted when the view is destroyed. */
  readonly signal: AbortSignal;
  readonly input: BoardInput | undefined;
  readonly options: BoardOptions;
  readonly camera: Camera;
  /** The tile at a point in cells, or undefined off the board. */
  tileAt(point: Point): number | undefined;
  /** Changes the camera, and has the result drawn in the next frame. */
  move(change: (camera: Camera) => void): void;
}

export const isOver = ({ surface }: Stage, { target }: Event): boolean =>
  target instanceof Node && surface.contains(target);

/** Where an event happened on the surface, in device pixels. */
export function screenPoint({ surface, camera }: Stage, event: { clientX: number; clientY: number }): Point {
  const box = surface.getBoundingClientRect();
  const { width, height } = camera.placement;
  return [
    ((event.clientX - box.left) * width) / box.width,
    ((event.clientY - box.top) * height) / box.height,
  ];
}

/** What a click or a tap does where the cells are too small to play. */
export function zoomInAt(stage: Stage, point: Point): void {
  stage.move((camera) => camera.goTo(toBoard(camera.placement, ...point)));
}
