import type { Rect } from "../../engine/types";
import type { Sprites } from "../art/sprites";
import type { Placement } from "../camera";
import type { BoardSource } from "../types";

export interface Frame {
  source: BoardSource;
  at: Placement;
  sprites: Sprites;
  pressed: Rect | null;
}

export interface Renderer {
  readonly canvas: HTMLCanvasElement;
  /** `changed` holds every cell of this source that differs from the last frame. */
  draw(frame: Frame, changed: Rect[]): void;
  destroy(): void;
}

export function resize(canvas: HTMLCanvasElement, { width, height }: Placement): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
