// One go at one puzzle.

import type { Action, Cell, Puzzle } from "../../engine/types";

export interface Attempt {
  puzzle: Puzzle;
  /** After "wrong" the player may go on trying. "shown": they gave up. */
  state: "asking" | "wrong" | "right" | "shown";
  chosen: Cell | null;
  hinted: boolean;
  /** Cells that the player has marked as mines, to think with. */
  notes: Cell[];
}

export const begin = (puzzle: Puzzle): Attempt => ({
  puzzle,
  state: "asking",
  chosen: null,
  hinted: false,
  notes: [],
});

export const isOver = ({ state }: Attempt): boolean => state === "right" || state === "shown";

export const includes = (cells: readonly Cell[], [col, row]: Cell): boolean =>
  cells.some((cell) => cell[0] === col && cell[1] === row);

/** The same attempt if the cell cannot be an answer of any kind. */
export function pick(attempt: Attempt, action: Action, cell: Cell): Attempt {
  const { puzzle, notes } = attempt;
  const sign = puzzle.rows[cell[1]]?.[cell[0]] ?? "";
  if (isOver(attempt) || !(puzzle.goal === "chord" ? /[1-8]/ : /\./).test(sign)) return attempt;
  if (includes(notes, cell)) return { ...attempt, notes: notes.filter((note) => !includes([note], cell)) };
  if (action === "flag" && puzzle.goal !== "mine" && sign === ".")
    return { ...attempt, notes: [...notes, cell] };
  return { ...attempt, state: includes(puzzle.answers, cell) ? "right" : "wrong", chosen: cell, notes: [] };
}

/** The answer that the puzzle's own proof leads to. */
export function provenAnswer({ proof, goal, answers }: Puzzle): Cell {
  const found = proof.at(-1)?.[goal === "mine" ? "mined" : "safe"] ?? [];
  return (found.find((cell) => includes(answers, cell)) ?? answers[0]) as Cell;
}

export const giveUp = (attempt: Attempt): Attempt => ({
  ...attempt,
  state: "shown",
  chosen: provenAnswer(attempt.puzzle),
  notes: [],
});
