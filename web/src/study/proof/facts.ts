import type { Line, Reason, Step } from "../types";

interface Figures {
  number: number;
  need: number;
}

/** All that a language needs to word one line of a proof. Lists of cells are given by their lengths. */
export interface Facts {
  a: Figures;
  b: Figures;
  clues: number;
  cells: number;
  safe: number;
  mined: number;
  mines: number;
  left: number;
  /** The line holds only under a supposition. */
  supposed: boolean;
  /** The step uses the count of mines. */
  counted: boolean;
}

/** In a sentence, `{a}` and `{b}` stand for the line's first and second number, drawn as they are lit. */
export type Sentences = Record<Reason, (facts: Facts) => string>;

const noClue = { number: 0, need: 0 };

export function factsOf(line: Line, step: Step): Facts {
  const [a = noClue, b = noClue] = line.clues;
  return {
    a,
    b,
    clues: line.clues.length,
    cells: line.cells.length,
    safe: line.safe.length,
    mined: line.mined.length,
    mines: line.mines,
    left: line.left,
    supposed: line.depth > 0,
    counted: step.grade === "count",
  };
}
