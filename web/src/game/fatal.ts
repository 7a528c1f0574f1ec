import type { Game } from "../engine/game";
import { type Cell, Tile } from "../engine/types";

export function fatalCell(lost: Game): Cell {
  const index = lost.tiles().indexOf(Tile.exploded);
  return [index % lost.board.width, Math.floor(index / lost.board.width)];
}
