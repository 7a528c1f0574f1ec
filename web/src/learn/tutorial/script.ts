// What to teach is read from the board, so a player who runs ahead is never asked for what is done.

import type { MarkKind } from "../../board/types";
import { type Cell, Tile } from "../../engine/types";

export const layout = ["....*..", ".......", "...*...", ".......", "......*", "..*....", "....*.*"];
export const firstCell: Cell = [1, 1];

export type Move = "open" | "flag" | "chord";

export interface Beat {
  name: "start" | "numbers" | "flag" | "safe" | "chord" | "finish";
  /** What the player is to do, and where. */
  task?: [Move, Cell];
  marks: Partial<Record<MarkKind, Cell[]>>;
  isDone(tileAt: (cell: Cell) => number, acknowledged: boolean): boolean;
}

const cornerOne: Cell = [2, 1];
const mine: Cell = [3, 2];
const fullOne: Cell = [2, 2];
const safe: Cell = [3, 3];
const aroundCorner = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((right): Cell => [cornerOne[0] + right, cornerOne[1] + down]))
  .filter((cell) => String(cell) !== String(cornerOne));
const chorded: Cell[] = [
  [4, 2],
  [4, 3],
  [4, 4],
  [3, 4],
];

const isOpen = (tile: number): boolean => tile < Tile.covered;

export const beats: Beat[] = [
  {
    name: "start",
    task: ["open", firstCell],
    marks: { start: [firstCell] },
    isDone: (at) => isOpen(at(firstCell)),
  },
  {
    name: "numbers",
    marks: { clue: [cornerOne], focus: aroundCorner },
    isDone: (at, acknowledged) =>
      acknowledged || at(mine) === Tile.flag || [safe, ...chorded].some((cell) => isOpen(at(cell))),
  },
  {
    name: "flag",
    task: ["flag", mine],
    marks: { clue: [cornerOne], focus: [mine] },
    isDone: (at) => at(mine) === Tile.flag,
  },
  {
    name: "safe",
    task: ["open", safe],
    marks: { clue: [fullOne], safe: [safe] },
    isDone: (at) => isOpen(at(safe)),
  },
  {
    name: "chord",
    task: ["chord", safe],
    marks: { clue: [safe], focus: chorded },
    isDone: (at) => chorded.every((cell) => isOpen(at(cell))),
  },
  { name: "finish", marks: {}, isDone: () => false },
];

export function misplacedFlags(tileAt: (cell: Cell) => number): Cell[] {
  const safeCells = layout.flatMap((line, row) =>
    [...line].flatMap((sign, col): Cell[] => (sign === "." ? [[col, row]] : [])),
  );
  return safeCells.filter((cell) => tileAt(cell) === Tile.flag);
}
