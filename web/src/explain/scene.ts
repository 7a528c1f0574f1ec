import { bounds } from "../board/rect";
import type { Size } from "../board/types";
import type { Game } from "../engine/game";
import { type Cell, type Position, type Rect, Tile } from "../engine/types";

/** A position to study, and the part of the board that it was cut from. */
export interface Scene {
  position: Position;
  window: Rect;
}

/** Boards up to this many cells are studied whole. */
const maxWholeCells = 128 * 128;
const maxWindowSide = 192;
/** Numbers at a window's edge cannot be used, so it reaches at least this far past the view. */
const margin = 4;
/** Edges move in strides, so that a small pan asks nothing new. */
const stride = 8;

export const sceneOf = (position: Position): Scene => ({ position, window: bounds(position) });

export const isHuge = ({ width, height }: Size): boolean => width * height > maxWholeCells;

export const isWhole = (scene: Scene): boolean => scene.position.cells_beyond === 0;

export function centreOf({ left, top, right, bottom }: Rect): Cell {
  return [Math.floor((left + right - 1) / 2), Math.floor((top + bottom - 1) / 2)];
}

function span(from: number, to: number, limit: number): [number, number] {
  const middle = (from + to) / 2;
  const reach = Math.min((to - from) / 2 + margin, maxWindowSide / 2 - stride);
  return [
    Math.max(0, Math.floor((middle - reach) / stride) * stride),
    Math.min(limit, Math.ceil((middle + reach) / stride) * stride),
  ];
}

/** The whole board or, of a huge one, the part around `seen`. */
export function windowNear(seen: Rect, board: Size): Rect {
  if (!isHuge(board)) return bounds(board);
  const [left, right] = span(seen.left, seen.right, board.width);
  const [top, bottom] = span(seen.top, seen.bottom, board.height);
  return { left, top, right, bottom };
}

export const sceneIn = (window: Rect, game: Game): Scene => ({ position: game.position(window), window });

export const sceneNear = (seen: Rect, game: Game): Scene => sceneIn(windowNear(seen, game.board), game);

export const squaredDistance = (a: Cell, b: Cell): number => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2;

/** The cells that have a flag in the scene. */
export function flaggedAmong(cells: Cell[], { position, window }: Scene): Cell[] {
  const tileAt = ([col, row]: Cell) =>
    position.tiles[(row - window.top) * position.width + col - window.left];
  return cells.filter((cell) => tileAt(cell) === Tile.flag);
}

export function sameRect(a: Rect, b: Rect): boolean {
  return a.left === b.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;
}

export function sameScene(a: Scene, b: Scene): boolean {
  return (
    sameRect(a.window, b.window) &&
    a.position.mines === b.position.mines &&
    a.position.cells_beyond === b.position.cells_beyond &&
    a.position.tiles.every((tile, index) => tile === b.position.tiles[index])
  );
}
