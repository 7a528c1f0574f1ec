import type { Rect } from "../../engine/types";
import type { SpriteStore } from "../art/sprites";
import type { Placement } from "../camera";
import { onScreen } from "../fit";
import type { Overview } from "../overview";
import type { BoardSource } from "../types";

/** All that decides the picture, apart from the tiles. Each part stays the same object until it changes. */
export interface Frame {
  source: BoardSource;
  overview: Overview | undefined;
  at: Placement;
  art: SpriteStore;
  pressed: Rect | null;
  /** The cell size is still changing, so pictures need not be drawn afresh for it. */
  zooming: boolean;
}

/** Since the last frame, in cells. */
export interface Changes {
  cells: Rect | null;
  /** The overview catches up with the cells some frames later. */
  overview: Rect | null;
}

export interface Renderer {
  readonly canvas: HTMLCanvasElement;
  draw(frame: Frame, changes: Changes): void;
}

export function resize(canvas: HTMLCanvasElement, { width, height }: Placement): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** The board's outline on the screen. */
export function outline({ at, source: { board } }: Pick<Frame, "at" | "source">): Rect {
  const length = (cells: number): number => Math.max(1, Math.round(cells * at.scale));
  const { width, height } = onScreen(board, at.turned);
  return { left: at.x, top: at.y, right: at.x + length(width), bottom: at.y + length(height) };
}
