import type { Rect } from "../../engine/types";
import type { Pen } from "../art/glyphs";
import type { Look } from "../art/look";
import type { Sprites } from "../art/sprites";
import type { Placement } from "../camera";

export interface Canvas {
  pen: Pen;
  at: Placement;
  /** The part of the screen that the board fills. */
  board: Rect;
  look: Look;
  sprites(): Sprites;
}

/** A picture that depends only on the time. It leaves the pen's transform as it found it. */
export interface Effect {
  durationMs: number;
  /** `progress` runs from 0 to 1, and is negative while the effect waits its turn. */
  draw(canvas: Canvas, progress: number): void;
}

/** Fast at first, and then slowing. */
export const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;
