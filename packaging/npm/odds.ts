// The other side of src/wasm/study/direct_odds.cpp.

import type { Exports } from "../../web/src/engine/module";
import { type Cell, type OddsStatus, oddsStatusNames, Tile } from "../../web/src/engine/types";

/** The JSON of `sapper analyze`. */
export interface Odds {
  status: OddsStatus;
  /** The chance of a mine, row by row. Null for a cell that is open or undecided. */
  probabilities: (number | null)[];
  safe: Cell[];
  mined: Cell[];
  /** If impossible: numbers that cannot all be met. */
  conflict: Cell[];
  /** The chances rest on something that the position does not say. `safe` and `mined` never do. */
  estimated?: boolean;
  /** The time that it took. */
  micros: number;
}

interface OddsExports extends Exports {
  odds_tiles(width: number, height: number): number;
  odds(mines: number): number;
}

export const tileLetters = "012345678.F";
const notATile = 255;
const tileOfLetter = Uint8Array.from({ length: 128 }, (_, code) => {
  const tile = tileLetters.indexOf(String.fromCharCode(code));
  return tile < 0 ? notATile : tile;
});

/** Null unless the rows are all of one length, and spelt as `tileLetters`. */
export function writeTiles(rows: readonly string[], tiles: Uint8Array): Uint8Array | null {
  const width = rows[0]?.length ?? 0;
  let at = 0;
  for (const row of rows) {
    if (row.length !== width) return null;
    for (let col = 0; col < width; col++) {
      const tile = tileOfLetter[row.charCodeAt(col)] ?? notATile;
      if (tile > Tile.flag) return null;
      tiles[at++] = tile;
    }
  }
  return tiles;
}

export function listed(chances: Float64Array): (number | null)[] {
  const list = new Array<number | null>(chances.length).fill(null);
  // Most cells share one chance. In a list with nulls each number is an allocation, unless it is copied.
  let previous = -1;
  for (let at = 0; at < chances.length; at++) {
    const chance = chances[at] as number;
    if (Number.isNaN(chance)) continue;
    list[at] = previous >= 0 && chance === chances[previous] ? (list[previous] as number) : chance;
    previous = at;
  }
  return list;
}

function cellsAt(words: Int32Array, place: number): Cell[] {
  const cells: Cell[] = [];
  const first = (words[place] as number) >> 2;
  for (let at = first, end = first + 2 * (words[place + 1] as number); at < end; at += 2) {
    cells.push([words[at] as number, words[at + 1] as number]);
  }
  return cells;
}

/** Null for any position but a plain and sound one. */
export function directOdds(
  module: Exports,
  rows: readonly string[],
  mines: number,
): Omit<Odds, "micros"> | null {
  const { memory, odds_tiles, odds } = module as OddsExports;
  const width = rows[0]?.length ?? 0;
  const cells = width * rows.length;
  const tiles = (mines | 0) === mines && odds_tiles(width, rows.length);
  if (!tiles || !writeTiles(rows, new Uint8Array(memory.buffer, tiles, cells))) return null;
  const answer = odds(mines) >> 2;
  if (!answer) return null;
  const words = new Int32Array(memory.buffer);
  return {
    status: oddsStatusNames[words[answer] as number] as OddsStatus,
    probabilities: listed(new Float64Array(words.buffer, words[answer + 1], cells)),
    safe: cellsAt(words, answer + 2),
    mined: cellsAt(words, answer + 4),
    conflict: cellsAt(words, answer + 6),
  };
}
