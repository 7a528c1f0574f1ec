// Each edit returns a new position, so that the old one can be restored.

import { type Cell, type Position, Tile } from "../../engine/types";

export const maxSide = 256;
export const maxCells = maxSide * maxSide;

/** By tile. */
const letters = "012345678.F";

type Outline = Pick<Position, "width" | "height" | "mines" | "cut" | "max_number" | "cascade">;

export function blank({ width, height, mines, cut, max_number, cascade }: Outline): Position {
  const tiles = new Uint8Array(width * height).fill(Tile.covered);
  return { width, height, mines, cut, max_number, cascade, cells_beyond: 0, tiles };
}

/** The rows must be of one length. A mine that a lost game shows counts as a covered cell. */
export function positionIn(
  rows: string[],
  facts: Omit<Position, "width" | "height" | "tiles" | "cells_beyond">,
): Position {
  const { doubtful, surely_open } = facts;
  const tiles = Uint8Array.from(rows.join("").replaceAll("*", "."), (letter) => letters.indexOf(letter));
  const size = { width: tiles.length / rows.length, height: rows.length };
  return { ...blank({ ...facts, ...size }), doubtful, surely_open, tiles };
}

export function rowsOf({ width, height, tiles }: Position): string[] {
  const text = Array.from(tiles, (tile) => letters[tile] ?? letters[Tile.covered]).join("");
  return Array.from({ length: height }, (_, row) => text.slice(row * width, (row + 1) * width));
}

/** The count of a board that goes on may be more than the part has cells. */
export const mostMines = ({ width, height, cut = [] }: Omit<Outline, "mines">): number =>
  (cut.length > 0 ? 100_000_000 : width * height) - 1;

/** Keeps the top left corner. */
export function resized(position: Position, board: Outline): Position {
  const result = blank({ ...board, mines: board.mines && Math.min(board.mines, mostMines(board)) });
  const kept = (cells?: Cell[]) => cells?.filter((cell) => tileAt(result, cell) !== undefined);
  result.doubtful = kept(position.doubtful);
  result.surely_open = kept(position.surely_open);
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
