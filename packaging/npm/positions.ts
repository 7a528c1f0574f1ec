import type { Module } from "../../web/src/engine/module";
import type { Cell, Side, StudyCalls, Position as Tiles } from "../../web/src/engine/types";
import { tileLetters, writeTiles } from "./odds";

/** What a player knows. In `rows` a digit is open, `.` is covered and `F` is flagged. What `scan` gives is one. */
export interface Position {
  rows: readonly string[];
  /** All of the board's mines, flagged or not, if that is known. */
  mines?: number | null;
  /** The sides beyond which the board may go on. */
  cut?: Side[];
  /** Cells that may be anything, and those of them that are certainly open. */
  doubtful?: Cell[];
  surely_open?: Cell[];
  /** The rule that no safe cell shows more than this. */
  max_number?: number;
  /** The rule that opening a cell opens every safe cell joined to it. */
  cascade?: boolean;
}

const letterOfTile = Uint8Array.from({ length: 256 }, (_, tile) => (tileLetters[tile] ?? ".").charCodeAt(0));
const decoder = new TextDecoder();

export function rowsOf({ width, height, tiles }: Pick<Tiles, "width" | "height" | "tiles">): string[] {
  const letters = decoder.decode(tiles.map((tile) => letterOfTile[tile] as number));
  return Array.from({ length: height }, (_, row) => letters.slice(row * width, (row + 1) * width));
}

/** With only the fields that say something. */
export function positionOf(tiles: Tiles): Position {
  const { mines, cut, doubtful, surely_open, max_number, cascade } = tiles;
  const conditions = Object.entries({ cut, doubtful, surely_open, max_number, cascade }).filter(
    ([, value]) => value,
  );
  return { mines, rows: rowsOf(tiles), ...Object.fromEntries(conditions) };
}

export const isPlain = (position: Position): position is Position & { mines: number } =>
  typeof position.mines === "number" &&
  !(position.cut || position.doubtful || position.surely_open || position.max_number || position.cascade);

export function tilesOf(study: Module<StudyCalls>, position: Position): Tiles {
  const { rows, mines = null, cut, doubtful, surely_open, max_number, cascade } = position;
  const facts = { mines, cut, doubtful, surely_open, max_number, cascade };
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const tiles = writeTiles(rows, new Uint8Array(width * height));
  // The program's own reader takes what else it can, or names the fault.
  return tiles
    ? { width, height, cells_beyond: 0, tiles, ...facts }
    : study.call("read_position", { text: JSON.stringify({ rows, ...facts }) });
}
