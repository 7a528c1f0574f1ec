// One go at one puzzle.

import type { Action, Cell, Puzzle, WeighedMove } from "../../engine/types";

/** Of the first answer, or of giving up. Only this earns credit. */
export interface Outcome {
  solved: boolean;
  hinted: boolean;
  durationMs: number;
}

export interface Attempt {
  puzzle: Puzzle;
  /** After "wrong" the player may go on trying. "shown": they gave up. */
  state: "asking" | "wrong" | "right" | "shown";
  chosen: Cell | null;
  hinted: boolean;
  /** Cells that the player has marked as mines, to think with. */
  notes: Cell[];
  /** Right answers that the player gave, but easier ones than the puzzle is after. */
  found: Cell[];
  /** Since 1970, so that a reload does not start it again. */
  shownAtMs: number;
  outcome: Outcome | null;
}

export const begin = (puzzle: Puzzle): Attempt => ({
  puzzle,
  state: "asking",
  chosen: null,
  hinted: false,
  notes: [],
  found: [],
  shownAtMs: Date.now(),
  outcome: null,
});

export const isOver = ({ state }: Attempt): boolean => state === "right" || state === "shown";

export const includes = (cells: readonly Cell[], [col, row]: Cell): boolean =>
  cells.some((cell) => cell[0] === col && cell[1] === row);

export const choiceAt = ({ choices }: Puzzle, cell: Cell): WeighedMove | undefined =>
  choices.find((choice) => includes([choice.cell], cell));

function answered(attempt: Attempt, state: Attempt["state"], chosen: Cell): Attempt {
  const durationMs = Math.max(0, Date.now() - attempt.shownAtMs);
  const outcome = attempt.outcome ?? { solved: state === "right", hinted: attempt.hinted, durationMs };
  return { ...attempt, state, chosen, notes: [], outcome };
}

/** The same attempt if the cell cannot be an answer of any kind. */
export function pick(attempt: Attempt, action: Action, cell: Cell): Attempt {
  const { puzzle, notes } = attempt;
  const sign = puzzle.rows[cell[1]]?.[cell[0]] ?? "";
  if (isOver(attempt) || !(puzzle.goal === "chord" ? /[1-8]/ : /\./).test(sign)) return attempt;
  if (includes(notes, cell)) return { ...attempt, notes: notes.filter((note) => !includes([note], cell)) };
  if (action === "flag" && puzzle.goal !== "mine" && sign === ".")
    return { ...attempt, notes: [...notes, cell] };
  if (puzzle.goal === "best" && !choiceAt(puzzle, cell)) return attempt;
  if (includes(puzzle.easier, cell)) {
    return { ...attempt, state: "asking", chosen: null, found: [...attempt.found, cell] };
  }
  return answered(attempt, includes(puzzle.answers, cell) ? "right" : "wrong", cell);
}

/** The answer that the puzzle's own proof leads to. */
function provenAnswer({ proof, goal, answers, target, choices }: Puzzle): Cell {
  if (choices[0]) return choices[0].cell;
  const found = proof.at(-1)?.[goal === "mine" ? "mined" : "safe"] ?? [];
  return (target ?? found.find((cell) => includes(answers, cell)) ?? answers[0]) as Cell;
}

export const giveUp = (attempt: Attempt): Attempt => answered(attempt, "shown", provenAnswer(attempt.puzzle));
