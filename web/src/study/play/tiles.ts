import type { Game } from "../../engine/game";
import { type Cell, Tile } from "../../engine/types";

/** Reads the game's tiles, until the next call on the game. */
export function tilesOf(game: Game): (cell: Cell) => number {
  const tiles = game.tiles();
  return ([col, row]) => tiles[row * game.board.width + col] as number;
}

export const isOpen = (tile: number): boolean => tile < Tile.covered;
