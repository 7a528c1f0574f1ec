import type { Line, Reason } from "../types";
import { linesInForce, type Stop } from "./walk";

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
  /** The mines that are known or supposed, which with `left` make up the board's. */
  known: number;
  /** For the end of a count: the mines of the sentences that it adds up. */
  terms: number[];
  /** The line holds only under a supposition. */
  supposed: boolean;
  /** The step uses the count of mines. */
  counted: boolean;
}

/** In a sentence, `{a}` and `{b}` stand for the line's first and second number, drawn as they are lit. */
export type Sentences = Record<Reason, (facts: Facts) => string>;

const noClue = { number: 0, need: 0 };

function termsBefore(line: Line, lines: Line[]): number[] {
  const earlier = lines.slice(0, lines.indexOf(line));
  const start = earlier.findLastIndex(({ reason }) => reason !== "at-least" && reason !== "at-most") + 1;
  return earlier.slice(start).map(({ mines }) => mines);
}

export const sumOf = (terms: number[]): number => terms.reduce((sum, term) => sum + term, 0);

/** "4 + 3 + 1 = 8". */
export const addition = (terms: number[]): string => `${terms.join(" + ")} = ${sumOf(terms)}`;

export function factsOf(stop: Stop): Facts {
  const { line, step } = stop;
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
    known: step.given.length + linesInForce(stop).flatMap(({ mined }) => mined).length,
    terms: termsBefore(line, step.lines),
    supposed: line.depth > 0,
    counted: step.grade === "count",
  };
}
