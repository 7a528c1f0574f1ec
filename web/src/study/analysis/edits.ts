// Each edit returns a new position, so that the old one can be restored.

import { type Board, type Cell, type Position, Tile } from "../../engine/types";

export const maxSide = 256;
export const maxCells = maxSide * maxSide;

export function blank({ width, height, mines }: Board): Position {
  return { width, height, mines, cells_beyond: 0, tiles: new Uint8Array(width * height).fill(Tile.covered) };
}

/** Keeps the top left corner. */
export function resized(position: Position, board: Board): Position {
  const result = blank({ ...board, mines: Math.min(board.mines, board.width * board.height - 1) });
  const width = Math.min(position.width, board.width);
  for (let row = 0; row < Math.min(position.height, board.height); row++) {
    result.tiles.set(
      position.tiles.subarray(row * position.width, row * position.width + width),
      row * board.width,
    );
  }
  return result;
}

/** Undefined off the board. */
export function tileAt({ width, height, tiles }: Position, [col, row]: Cell): number | undefined {
  return col >= 0 && col < width && row >= 0 && row < height ? tiles[row * width + col] : undefined;
}

/** The same position if nothing changes. */
export function painted(position: Position, cells: Cell[], tile: number): Position {
  const changed = cells.filter((cell) => (tileAt(position, cell) ?? tile) !== tile);
  if (changed.length === 0) return position;
  const tiles = position.tiles.slice();
  for (const [col, row] of changed) tiles[row * position.width + col] = tile;
  return { ...position, tiles };
}

/** The cells on a straight line, as a quick drag reports only some of them. */
export function cellsBetween([fromCol, fromRow]: Cell, [toCol, toRow]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toCol - fromCol), Math.abs(toRow - fromRow), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(fromCol + ((toCol - fromCol) * step) / steps),
    Math.round(fromRow + ((toRow - fromRow) * step) / steps),
  ]);
}
