// The answers of the calls `hint`, `analyze` and `move`. docs/hints.md gives the meaning of a hint's fields.

import type { Cell, Grade } from "./types";

export type Reason =
  | "full"
  | "crowded"
  | "all-found"
  | "subset"
  | "overlap"
  | "overlap-rest"
  | "suppose-mine"
  | "suppose-safe"
  | "too-many"
  | "too-few"
  | "clash"
  | "so-safe"
  | "so-mine"
  | "at-least"
  | "at-most"
  | "count-full"
  | "count-over"
  | "count-short"
  | "every-case";

export interface Clue {
  cell: Cell;
  number: number;
  need: number;
}

export interface Line {
  reason: Reason;
  depth: number;
  clues: Clue[];
  cells: Cell[];
  safe: Cell[];
  mined: Cell[];
  mines: number;
  left: number;
}

export interface Step {
  grade: Grade;
  pattern?: string;
  clues: Cell[];
  given: Cell[];
  safe: Cell[];
  mined: Cell[];
  lines: Line[];
}

export interface Hint {
  status: "safe" | "guess" | "unknown" | "finished" | "impossible";
  steps: Step[];
  grade?: Grade;
  guess?: { cell: Cell; probability: number };
  flags_used: Cell[];
  wrong_flags: Cell[];
  conflict?: Cell[];
}

export interface Odds {
  status: "exact" | "partial" | "impossible";
  safe: Cell[];
  mined: Cell[];
  conflict: Cell[];
  /** Row by row; NaN for a cell that is open or undecided. */
  probabilities: Float64Array;
}

export interface Move {
  /** Proven safe cells, or else one guess. */
  open: Cell[];
  /** Proven mines that have no flag yet. */
  flag: Cell[];
  /** For a guess, its chance of being a mine. */
  risk: number | null;
}
