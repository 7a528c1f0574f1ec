import type { Module } from "../../web/src/engine/module";
import type { StudyCalls, Position as Tiles } from "../../web/src/engine/types";
import { tileLetters, writeTiles } from "./odds";

/** What a player knows. In `rows` a digit is open, `.` is covered and `F` is flagged. */
export interface Position {
  /** All of the board's mines, flagged or not. */
  mines: number;
  rows: readonly string[];
}

export function rowsOf({ width, height, tiles }: Pick<Tiles, "width" | "height" | "tiles">): string[] {
  return Array.from({ length: height }, (_, row) =>
    Array.from(tiles.subarray(row * width, (row + 1) * width), (tile) => tileLetters[tile] ?? ".").join(""),
  );
}

export function tilesOf(study: Module<StudyCalls>, { mines, rows }: Position): Tiles {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const tiles = writeTiles(rows, new Uint8Array(width * height));
  // The program's own reader takes what else it can, or names the fault.
  return tiles
    ? { width, height, mines, cells_beyond: 0, tiles }
    : study.call("read_position", { text: JSON.stringify({ mines, rows }) });
}
